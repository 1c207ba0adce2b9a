#pragma once

#include "shot_diagnoser.h"

namespace baize::ui {

/// Says why the last shot missed, in practice and in drills.
class MissReport : public QObject {
    Q_OBJECT

public:
    MissReport(const TableState &table, const ShotDiagnoser &diagnoser);

    /// Explains the shot that led to the table as it is shown. It is empty unless that shot was a miss.
    [[nodiscard]] QString sentence() const { return m_table.isShotLive() ? QString() : m_sentence; }

signals:
    void changed();

private:
    void follow();
    void explain(const coach::ShotInContext &shot, const coach::Diagnosis &diagnosis);

    const TableState &m_table;
    SnapshotPtr m_seen;
    QString m_sentence;
};

} // namespace baize::ui
