#pragma once

#include "command.h"

namespace baize::ui {

/// Every command, each registered once. The keyboard, the buttons and the help page all read it from here.
class Commands : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    /// Each row has a `topic`, how to do it by `mouse`, and its `keys`.
    Q_PROPERTY(QVariantList help READ help CONSTANT FINAL)

    /// The commands whose keys work while a page is open.
    Q_PROPERTY(QVariantList overPages READ overPages CONSTANT FINAL)

public:
    explicit Commands(std::function<Command::Scope()> scopeNow);

    /// Begins a row of the help. The commands that are added next belong to it.
    void addTopic(const QString &topic, const QString &mouse, Command::Scope scope = Command::Scope::Anywhere);

    /// Adds a command. `work` takes a fineness, or nothing. The command works in the topic's scope, unless it is given
    /// its own.
    template <class Work> void add(Command::Info info, Work work, std::optional<Command::Scope> scope = {})
    {
        if constexpr (std::is_invocable_v<Work>)
            keep(std::move(info), [work](int) { work(); }, scope);
        else
            keep(std::move(info), work, scope);
    }

    [[nodiscard]] const std::vector<Command *> &all() const { return m_all; }
    /// Returns null if no command has this name.
    [[nodiscard]] Q_INVOKABLE baize::ui::Command *named(const QString &name) const;
    /// Returns the keys of the named commands, with spaces between them.
    [[nodiscard]] Q_INVOKABLE QString keyNames(const QStringList &names) const;
    /// Runs the command that has this key just now, and says whether there was one.
    Q_INVOKABLE bool press(int key, int modifiers, bool isRepeat);
    [[nodiscard]] QVariantList help() const;
    [[nodiscard]] QVariantList overPages() const;

private:
    struct Topic {
        QString title;
        QString mouse;
        Command::Scope scope;
        std::vector<const Command *> listed = {};
    };

    void keep(Command::Info info, Command::Work work, std::optional<Command::Scope> scope);
    [[nodiscard]] const Command *commandFor(QKeyCombination keys) const;
    [[nodiscard]] static QString keysOf(const Topic &topic);

    std::function<Command::Scope()> m_scopeNow;
    std::vector<Command *> m_all;
    std::vector<Topic> m_topics;
};

} // namespace baize::ui
