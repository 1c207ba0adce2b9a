#pragma once

#include "coach/diagnosis.h"
#include "jobs/background_job.h"
#include "library/training_log.h"
#include "ui/match/table_state.h"

namespace baize::ui {

/// Works out what each of the player's shots was meant for. It counts their pots in matches and drills, and in
/// practice and drills it says why one was missed.
class Afterword : public QObject {
    Q_OBJECT

public:
    Afterword(const TableState &table, TrainingLog &log);

    /// Of the shot that led to the table as it is shown. Empty unless that was a miss.
    [[nodiscard]] QString sentence() const { return m_table.isShotLive() ? QString() : m_sentence; }
    [[nodiscard]] bool isBusy() const { return m_job.isBusy(); }

signals:
    void changed();

private:
    void follow();
    void take(const coach::ShotInContext &inContext, const coach::Diagnosis &diagnosis);

    const TableState &m_table;
    TrainingLog &m_log;
    SnapshotPtr m_seen;
    QString m_sentence;
    BackgroundJob m_job;
};

} // namespace baize::ui
