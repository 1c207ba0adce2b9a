#pragma once

#include "physics_settings.h"
#include "ui/kit/drawing.h"
#include "ui/stroke/aim.h"

namespace baize::ui {

/// A small shot on the settings page, drawn under the physics that the page opened with and under the present one.
class Preview : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QStringList shots READ shots NOTIFY changed FINAL)
    Q_PROPERTY(int shot READ shot WRITE chooseShot NOTIFY changed FINAL)
    Q_PROPERTY(QString caption MEMBER m_caption NOTIFY changed FINAL)
    Q_PROPERTY(baize::ui::Drawing *drawing READ drawing CONSTANT FINAL)

public:
    Preview(PhysicsSettings &physics, const TableState &table, const Aim &aim, const Preferences &preferences);

    /// In 2D a swerve takes the place of the jump.
    [[nodiscard]] QStringList shots() const
    {
        return {tr("Cut"), m_physics.dimensions() == 3 ? tr("Jump") : tr("Swerve"), tr("Break"), tr("My aim")};
    }
    [[nodiscard]] int shot() const { return m_shot; }
    [[nodiscard]] Drawing *drawing() { return &m_drawing; }
    void chooseShot(int shot);

    /// Takes the present physics as the old one, and follows changes until stop().
    Q_INVOKABLE void start();
    Q_INVOKABLE void stop() { m_old.reset(); }
    [[nodiscard]] bool isRunning() const { return m_old != nullptr; }

signals:
    void started();
    void changed();

private:
    enum Sample : std::uint8_t { Cut, Jump, Break, MyAim }; ///< as in shots()

    /// Whether the preview shows the player's own aim. Its full paths would be an aid, so a match that does not allow
    /// them gets the cut instead.
    [[nodiscard]] bool isOwnAim() const
    {
        return m_shot == MyAim && m_table.standing().awaitsShot() && m_table.canChooseGuide();
    }
    [[nodiscard]] std::pair<Layout, Strike> setUp() const;
    void redraw();
    void draw(const Layout &layout, const Result<PlayedShot> &before, const Result<PlayedShot> &after);

    PhysicsSettings &m_physics;
    const TableState &m_table;
    const Aim &m_aim;
    const Preferences &m_preferences;
    std::shared_ptr<const Physics> m_old;
    PocketSize m_oldPockets;
    int m_shot = 0;
    QString m_caption;
    Drawing m_drawing;
    bool m_isShotDrawn = false;
    BackgroundJob m_job;
};

} // namespace baize::ui
