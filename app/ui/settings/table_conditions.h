#pragma once

#include "play/match_controller.h"
#include "preview.h"

namespace baize::ui {

/// Says what each condition comes to on the table in play, and recuts the practice table's pockets when asked.
/// Cushions, balls and the level are tried under the chosen models, so what it says holds for anyone's plugin.
class TableConditions : public QObject {
    Q_OBJECT

public:
    /// Models are tried only while the preview is running.
    TableConditions(MatchController &match, PhysicsSettings &physics, const Preview &preview,
                    const Preferences &preferences);

private:
    /// A measurement, and whether it differs from the lowest grade to the highest.
    struct Trial {
        std::optional<double> value;
        bool isHeeded = true;
    };

    [[nodiscard]] const TablePreset &table() const { return *m_match.snapshot()->layout().preset; }
    [[nodiscard]] QString heedlessModel(std::string_view role) const;
    void refresh();
    void showPockets();
    void showRack();
    void showNap();
    void startTrials();
    void showTrials(const Trial &cushions, const Trial &balls, const Trial &level);
    void recutPockets();

    MatchController &m_match;
    PhysicsSettings &m_physics;
    const Preview &m_preview;
    const Preferences &m_preferences;
    BackgroundJob m_job;
};

} // namespace baize::ui
