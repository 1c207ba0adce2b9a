#include "miss_report.h"

#include "match/drill_match.h"
#include "text/diagnoses.h"
#include "ui/kit/view_model.h"

namespace baize::ui {

MissReport::MissReport(const TableState &table, const ShotDiagnoser &diagnoser)
    : m_table(table)
{
    connect(&table, &TableState::changed, this, &MissReport::follow);
    connect(&diagnoser, &ShotDiagnoser::diagnosed, this, &MissReport::explain);
}

void MissReport::follow()
{
    using enum Snapshot::Cause;
    const SnapshotPtr now = m_table.snapshot();
    if (std::exchange(m_seen, now) == now || now->cause == Placed || now->cause == Physics)
        return;
    // A drill's next try is a step of its own, and the last miss is still worth knowing of if it is the same shot.
    if (now->cause != Stepped || !failedTryBefore(now->history)) {
        m_sentence.clear();
        emit changed();
    }
}

void MissReport::explain(const coach::ShotInContext &shot, const coach::Diagnosis &diagnosis)
{
    if (!m_table.may().hearMisses || !diagnosis.account.hasFailed()
        || (!diagnosis.intent.isToScore() && !diagnosis.remedy))
        return;
    // The ruling has said what a drill's try lacked, so all that is left to say is what to change.
    const bool isRuled = diagnosis.account.kind == coach::Account::Kind::Ruled
                         || diagnosis.account.kind == coach::Account::Kind::NotCounted;
    const QStringList parts{isRuled ? QString() : toQt(inWords(diagnosis, shot)),
                            isRuled ? QString() : toQt(cutGlossOf(diagnosis, shot)),
                            toQt(remedyInWords(diagnosis, shot))};
    m_sentence = parts.join(u' ').simplified();
    emit changed();
}

} // namespace baize::ui
