#pragma once

#include "aim.h"

namespace baize::ui {

/// What the player calls, nominates or declares. It follows the aim until they choose otherwise.
class Calls : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QString ball READ ball NOTIFY changed FINAL)
    Q_PROPERTY(int pocket READ pocket NOTIFY changed FINAL)
    Q_PROPERTY(QString pocketName READ pocketName NOTIFY changed FINAL)
    Q_PROPERTY(QVariantList pockets READ pockets NOTIFY turnChanged FINAL)
    Q_PROPERTY(QString declaration READ declaration NOTIFY turnChanged FINAL)
    Q_PROPERTY(bool isDeclared READ isDeclared NOTIFY changed FINAL)

public:
    explicit Calls(const Aim &aim);

    [[nodiscard]] const Call &call() const { return m_call; }

    /// Empty, or -1, when none is called.
    [[nodiscard]] QString ball() const;
    [[nodiscard]] int pocket() const { return m_call.pocket ? static_cast<int>(*m_call.pocket) : -1; }
    [[nodiscard]] QString pocketName() const;

    /// Where the pockets that can be called are.
    [[nodiscard]] QVariantList pockets() const;
    [[nodiscard]] QString declaration() const { return toQt(m_turn.declaration); }
    [[nodiscard]] bool isDeclared() const { return m_call.declared; }

    void setTable(const Layout &layout, const Turn &turn);

    /// Forgets the player's own choices, or makes them those of a shot that was undone.
    void reset(const Call &chosen = {});

    Q_INVOKABLE void choosePocket(int pocket);
    Q_INVOKABLE void nextPocket();
    Q_INVOKABLE void nextBall();
    Q_INVOKABLE void toggleDeclaration();

signals:
    void changed();
    void turnChanged();
    void refused(const QString &reason);

private:
    void update();

    const Aim &m_aim;
    Layout m_layout = emptyLayout(defaultTablePreset());
    Turn m_turn;
    Call m_chosen;
    std::optional<std::size_t> m_obviousBall; ///< when this changes, the player has turned to another shot
    Call m_call;
};

} // namespace baize::ui
