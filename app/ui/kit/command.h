#pragma once

#include "view_model.h"

#include <functional>

namespace baize::ui {

/// One thing that the player can ask for, by key or by button.
class Command : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QString name READ name CONSTANT FINAL)
    Q_PROPERTY(QString keyName READ keyName CONSTANT FINAL)
    Q_PROPERTY(bool worksOverDialogs READ worksOverDialogs CONSTANT FINAL)
    Q_PROPERTY(QString icon READ icon CONSTANT FINAL)
    Q_PROPERTY(QString purpose READ purpose CONSTANT FINAL)

public:
    /// When a command's keys work. A key in any of the first three scopes wins over the same key in Anywhere.
    enum class Scope : std::uint8_t { Aiming, Editing, Inspecting, Anywhere };

    /// What may cover the table while a command's key still works. A page keeps every other key for itself.
    enum class Reach : std::uint8_t { Table, Pages, Dialogs };

    struct Info {
        QString name;
        QList<QKeyCombination> keys = {}; ///< the first key is the one that is shown
        QString brief = {};               ///< shown beside the key in the help, which leaves out a command with none
        QString icon = {};
        QString purpose = {}; ///< for its tooltip
        Reach reach = Reach::Table;
    };
    /// `fineness` is 0, or 1 with Shift, or 2 with Ctrl and Shift.
    using Work = std::function<void(int fineness)>;

    Command(Info info, Scope scope, Work work, QObject *parent);

    [[nodiscard]] const Info &info() const { return m_info; }
    [[nodiscard]] Scope scope() const { return m_scope; }
    [[nodiscard]] bool worksOverDialogs() const { return m_info.reach == Reach::Dialogs; }
    [[nodiscard]] QString name() const { return m_info.name; }
    [[nodiscard]] QString icon() const { return m_info.icon; }
    [[nodiscard]] QString purpose() const { return m_info.purpose; }
    /// Returns the key's name as it is printed on the keyboard. It is empty if the command has no key.
    [[nodiscard]] QString keyName() const;

    /// Adds the command's key to a text, as in "Undo (Ctrl+Z)".
    [[nodiscard]] Q_INVOKABLE QString withKey(const QString &text) const;
    Q_INVOKABLE void run(int fineness) const { m_work(fineness); }

private:
    Info m_info;
    Scope m_scope;
    Work m_work;
};

} // namespace baize::ui
