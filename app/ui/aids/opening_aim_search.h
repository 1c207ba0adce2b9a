#pragma once

#include "jobs/background_job.h"
#include "ui/stroke/aim.h"

namespace baize::ui {

/// Plays the opening aim under the chosen physics. If that makes no fair hit, as when the player is snookered, it finds
/// a line off the cushions that does. It gives way as soon as the player touches the stroke.
class OpeningAimSearch : public QObject {
    Q_OBJECT

public:
    OpeningAimSearch(const TableState &table, Aim &aim);

    [[nodiscard]] bool isLooking() const { return m_job.isBusy(); }

private:
    [[nodiscard]] bool isWanted() const;
    void look();

    const TableState &m_table;
    Aim &m_aim;
    std::shared_ptr<const Physics> m_physics; ///< the physics of the running search
    Aim::Hold m_hold;
    BackgroundJob m_job;
};

} // namespace baize::ui
