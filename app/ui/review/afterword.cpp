#include "afterword.h"

#include "diagnosing.h"
#include "match/drill_match.h"
#include "text/diagnoses.h"
#include "ui/kit/view_model.h"

namespace baize::ui {

Afterword::Afterword(const TableState &table, TrainingLog &log)
    : m_table(table)
    , m_log(log)
{
    connect(&table, &TableState::changed, this, &Afterword::follow);
}

void Afterword::follow()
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
    if (now->cause == Begun || (now->cause != Shot && m_table.isPractice()))
        m_job.cancel();
    const auto inContext
        = now->cause == Shot ? coach::shotInContextAt(now->history, now->history.cursor()) : std::nullopt;
    if (!inContext || (m_table.isMatch() && inContext->rack.turn != ownSeatIn(now->setup())))
        return;
    if (inContext->layout().balls.size() > mostCoachedBalls || inContext->played->shot.physics != now->physics->profile)
        return;
    m_job.start(
        now->physics->userPlugins,
        [inContext, physics = now->physics, isTold = !m_table.isMatch()](const std::atomic<bool> &isCancelled) {
            return coach::diagnose(*inContext, physics->resolver, unknownRating(), isTold, isCancelled);
        },
        // The coach's own view says why, if a shot cannot be explained.
        [this, inContext](const Result<coach::Diagnosis> &diagnosis) {
            if (diagnosis)
                take(*inContext, *diagnosis);
        });
}

void Afterword::take(const coach::ShotInContext &inContext, const coach::Diagnosis &diagnosis)
{
    using Cause = coach::Diagnosis::Cause;
    const auto pot = diagnosis.target ? diagnosis.target->pot : std::nullopt;
    if (pot && !diagnosis.mayBeSafety && pot->kind == ai::Idea::Kind::Pot && !m_table.isPractice())
        m_log.keepPot(diagnosis.distance, diagnosis.cut, coach::isMade(*pot, inContext.record()));
    if (m_table.isMatch() || diagnosis.cause == Cause::None
        || (diagnosis.cause == Cause::NoTarget && !diagnosis.nearest))
        return;

    // The ruling has said what a drill's try lacked, so all that is left to say is what to change.
    const bool isRuled = diagnosis.cause == Cause::NoTarget || diagnosis.cause == Cause::Leave;
    QStringList parts{isRuled ? QString() : toQt(inWords(diagnosis, inContext)), toQt(cutGlossOf(diagnosis))};
    if (diagnosis.nearest)
        parts << toQt(changeInWords(inContext.plan().strike.stroke, diagnosis.nearest->strike.stroke));
    m_sentence = parts.join(u' ').simplified();
    emit changed();
}

} // namespace baize::ui
