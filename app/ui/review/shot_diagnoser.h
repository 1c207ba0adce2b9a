#pragma once

#include "coach/diagnosis.h"
#include "jobs/background_job.h"
#include "ui/match/table_state.h"

namespace baize::ui {

/// Works out, in the background, what each of the player's own shots was meant for and what became of it.
class ShotDiagnoser : public QObject {
    Q_OBJECT

public:
    explicit ShotDiagnoser(const TableState &table);

    [[nodiscard]] bool isBusy() const { return m_job.isBusy(); }

signals:
    void diagnosed(const baize::coach::ShotInContext &shot, const baize::coach::Diagnosis &diagnosis);

private:
    void follow();

    const TableState &m_table;
    SnapshotPtr m_seen;
    BackgroundJob m_job;
};

} // namespace baize::ui
