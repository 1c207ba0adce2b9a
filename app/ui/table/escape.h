#pragma once

#include "aim.h"
#include "play/background_job.h"

namespace baize::ui {

/// When no ball is on in a straight line, finds a fair hit off the cushions under the chosen physics, and makes that
/// the opening aim. It gives way as soon as the player aims.
class Escape : public QObject {
    Q_OBJECT

public:
    Escape(const TableState &table, Aim &aim);

    [[nodiscard]] bool isLooking() const { return m_job.isBusy(); }

private:
    void look();

    const TableState &m_table;
    Aim &m_aim;
    BackgroundJob m_job;
};

} // namespace baize::ui
