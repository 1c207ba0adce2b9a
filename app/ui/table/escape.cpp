#include "escape.h"

#include "play/shooting.h"

namespace baize::ui {
namespace {

/// Of the strokes that are no foul, the direction of the one that reaches a ball soonest.
Result<std::optional<double>> findEscape(const Snapshot &now, const Aim::Hold &hold, double cueSpeed,
                                         const std::atomic<bool> &isCancelled)
{
    constexpr int lines = 720; // half a degree apart, which is a ball's width at 6 m

    const Layout &layout = now.layout();
    std::optional<double> best;
    double soonest = HUGE_VAL;
    for (int line = 0; line < lines; ++line) {
        Aim::Hold tried = hold;
        tried.direction = 360.0 * line / lines;
        Strike strike = tried.poseOn(layout, now.turn.cueBall);
        strike.stroke.speed = cueSpeed;
        const auto played = simulateShot(layout, strike, *now.physics, isCancelled);
        if (!played)
            return tl::unexpected(played.error());
        const ShotRecord record = recordShot(layout, strike.ball, now.physics->profile.constants, played->outcome);
        const auto hits = record.firstHits();
        if (hits.empty() || hits.front().time >= soonest || !contains(now.turn.ballsOn, hits.front().other))
            continue;
        const Call call = callFromAim(layout, now.turn, strike.stroke.direction);
        if (!record.first(Fact::Kind::DoubleHit, strike.ball)
            && !judgeShot(now.setup(), now.standing(), call, record).verdict.isFoul) {
            best = tried.direction;
            soonest = hits.front().time;
        }
    }
    return best;
}

} // namespace

Escape::Escape(const TableState &table, Aim &aim)
    : m_table(table)
    , m_aim(aim)
{
    // Queued, since whoever set the table up may go on to set a stroke of their own.
    connect(&aim, &Aim::opened, this, &Escape::look, Qt::QueuedConnection);
    connect(&aim, &Aim::opened, &m_job, &BackgroundJob::cancel);
    connect(&aim, &Aim::changed, this, [this] {
        if (!m_aim.isSnookered() || !m_table.canStroke() || m_table.snapshot()->cause == Snapshot::Cause::Physics)
            m_job.cancel();
    });
}

void Escape::look()
{
    constexpr std::size_t mostBallsSearched = 32; // a crowded table takes too long to be worth waiting for

    if (!m_aim.isSnookered() || !m_table.canStroke() || !m_table.layout().isAtRest()
        || m_table.layout().balls.size() > mostBallsSearched)
        return;
    m_job.start(
        m_table.physics()->guests,
        [now = m_table.snapshot(), hold = m_aim.hold(), speed = m_aim.strike().stroke.speed](
            const std::atomic<bool> &isCancelled) { return findEscape(*now, hold, speed, isCancelled); },
        // A model that fails leaves the aim as it is. The player is told why if they play.
        [this](const Result<std::optional<double>> &direction) {
            if (direction && *direction)
                m_aim.offer(**direction);
        });
}

} // namespace baize::ui
