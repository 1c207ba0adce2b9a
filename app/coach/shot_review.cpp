#include "ai/appraisal.h"
#include "core/random.h"
#include "diagnosis.h"
#include "rack_odds.h"
#include "review.h"
#include "table/cueing.h"
#include "tuning.h"

namespace baize::coach {
namespace {

/// What a plan comes to, on average, under a player's error.
struct Prospect {
    double chance = 0;
    double worth = 0;
};

/// Judges one shot, taking its player to strike as their rating says and to think as a coach does.
class Critic {
public:
    Critic(const ShotInContext &inContext, const Context &context, const Resolver &resolver,
           const std::atomic<bool> &isCancelled)
        : m_inContext(inContext)
        , m_context(context)
        , m_resolver(resolver)
        , m_isCancelled(isCancelled)
        , m_rehearsal(inContext.setup, inContext.rack, resolver, isCancelled)
        , m_effort(std::clamp(tuning::fullEffortBalls
                                  / static_cast<double>(context.shotsInRack * inContext.layout().balls.size()),
                              leastEffort, 1.0))
        , m_skill(ai::skillAt(context.players.at(player()).rating))
    {
        m_skill.foresight = 1;
        m_skill.simulations = static_cast<int>(m_effort * tuning::searchSimulations);
        m_skill.manner.plain = tuning::gradeLosses.front(); // side is advised only where it is worth the trouble
    }

    void judge(ShotReview &shot, const Intents &intents)
    {
        const Target *target = intents.likeliestAt(m_context.players.at(player()).rating);
        const Diagnosis diagnosis = diagnose(m_inContext, target, m_resolver, m_rehearsal);
        shot.tried = triedIn(target);
        const Prospect meant
            = prospectOf(target ? target->plan : m_inContext.plan(), shot.tried, target ? target->pot : std::nullopt);
        shot.chance = meant.chance;
        shot.isSuccess = shot.tried == Tried::Safety ? isFair(m_inContext.verdict) && !m_context.isAnswered
                                                     : m_inContext.hasScored() && !diagnosis.isFluke;
        shot.winning = {winningChance(m_inContext.setup, Verdict{m_inContext.rack}, m_context.players),
                        winningChance(m_inContext.setup, m_inContext.verdict, m_context.players)};
        shot.goal.play = shot.tried == Tried::Safety ? Goal::Play::Fair : Goal::Play::Score;

        const double actual = m_appraiser.worthOf(m_inContext.verdict, player());
        if (shot.tried == Tried::Break) {
            // What else comes of a break is luck.
            shot.grade = isFair(m_inContext.verdict) ? ShotGrade::Good : ShotGrade::Slip;
            shot.fault = shot.isError() ? Fault::Execution : Fault::None;
            shot.technique = Technique::Speed;
            return;
        }
        const ai::Choice best = valueOf(ai::chooseShot(m_inContext.setup, m_inContext.rack, m_resolver, m_skill,
                                                       m_inContext.rack.seed, m_isCancelled));
        const double byChoice = std::max(0.0, prospectOf(best.plan, Tried::Break, std::nullopt).worth - meant.worth);
        const double byExecution = meant.worth - actual;
        // A shot that failed has lost no less than the graph shows.
        shot.loss = std::max({0.0, byChoice + byExecution, hasFailed(shot) ? -shot.swing() : 0});
        shot.grade = diagnosis.isFluke ? ShotGrade::Fluke : gradeOf(shot, byChoice);
        if (shot.isError())
            shot.fault = byChoice > std::max(shot.chance < tuning::longOdds ? 0 : byExecution, tuning::clearlyBetter)
                             ? Fault::Choice
                             : Fault::Execution;
        if (shot.grade != ShotGrade::Best
            && (byChoice > tuning::clearlyBetter || (shot.isError() && (!target || shot.isSuccess))))
            offer(best, shot);
        shot.technique = techniqueFor(shot, diagnosis);
    }

private:
    static constexpr double leastEffort = 0.08;

    [[nodiscard]] std::size_t player() const { return m_inContext.rack.turn; }
    [[nodiscard]] bool isFair(const Verdict &verdict) const
    {
        return !verdict.isFoul && verdict.rack.winner != m_inContext.rack.opponent();
    }
    [[nodiscard]] bool isCarom() const { return m_inContext.layout().table.geometry().pockets.empty(); }

    [[nodiscard]] Tried triedIn(const Target *target) const
    {
        if (isCarom())
            return Tried::Carom;
        if (!target)
            return m_inContext.isHardBreak() ? Tried::Break : Tried::Safety;
        const ai::Idea::Kind kind = target->pot->kind;
        return kind == ai::Idea::Kind::Bank          ? Tried::Bank
               : kind == ai::Idea::Kind::Combination ? Tried::Combination
                                                     : Tried::Pot;
    }

    /// The chance that the opponent will not score from what a shot has left.
    [[nodiscard]] double safetyOf(const Verdict &verdict) const
    {
        if (!isFair(verdict))
            return 0;
        const bool isTheirs = !verdict.rack.winner && verdict.rack.turn != player();
        return isTheirs ? 1 - scoringChance(m_inContext.setup, verdict.rack, m_context.players.at(1 - player()).rating)
                        : 1;
    }

    Prospect prospectOf(const ai::Plan &plan, Tried tried, const std::optional<ai::Idea> &pot)
    {
        const int tries = static_cast<int>(std::sqrt(m_effort) * tuning::tries);
        Random random(m_inContext.rack.seed); // the same slips for every plan, which steadies a comparison
        Prospect sum;
        for (int count = 0; count < tries; ++count) {
            ai::Plan slipped = plan;
            slipped.strike.stroke = m_skill.execute(plan.strike.stroke,
                                                    m_inContext.layout().balls[plan.strike.ball].params.radius, random);
            const auto shot = m_rehearsal.play(slipped);
            if (!shot)
                continue;
            const Verdict verdict = m_rehearsal.judge(plan.call, *shot);
            const bool scores = m_rehearsal.isSuccess(verdict) && (!pot || isMade(*pot, *shot));
            sum.chance += tried == Tried::Safety ? safetyOf(verdict) : scores ? 1 : 0;
            sum.worth += m_appraiser.worthOf(verdict, player());
        }
        return {sum.chance / tries, sum.worth / tries};
    }

    /// A miss or a foul. A safety has not failed just because its answer was good.
    [[nodiscard]] bool hasFailed(const ShotReview &shot) const
    {
        return shot.tried == Tried::Safety ? !isFair(m_inContext.verdict) : !shot.isSuccess;
    }

    /// A failure is at least a slip, however hard the shot, and a lucky result does not make a choice the best.
    [[nodiscard]] ShotGrade gradeOf(const ShotReview &shot, double byChoice) const
    {
        const auto grade = static_cast<ShotGrade>(std::ranges::upper_bound(tuning::gradeLosses, shot.loss)
                                                  - tuning::gradeLosses.begin());

        const bool isWon = m_inContext.verdict.rack.winner == player();
        return std::max(grade, hasFailed(shot)                               ? ShotGrade::Slip
                               : byChoice > tuning::gradeLosses[1] && !isWon ? ShotGrade::Good
                                                                             : ShotGrade::Best);
    }

    /// Unless even its perfect stroke fouls. Another try must then do what it does.
    void offer(const ai::Choice &best, ShotReview &shot)
    {
        constexpr double zoneRadius = 0.25; // m

        const auto record = m_rehearsal.play(best.plan);
        const auto verdict = record ? std::optional(m_rehearsal.judge(best.plan.call, *record)) : std::nullopt;
        if (!verdict || !isFair(*verdict))
            return;
        const bool scores = m_rehearsal.isSuccess(*verdict) && record->mayHaveScored();
        shot.better = best;
        shot.goal.play = scores ? Goal::Play::Score : Goal::Play::Fair;
        const bool isForPosition = scores ? m_inContext.hasScored() : !m_inContext.verdict.isFoul;
        if (isForPosition && !verdict->rack.winner)
            shot.goal.zone = Zone{flat(record->after.position(record->cueBall)), zoneRadius};
    }

    [[nodiscard]] Technique techniqueFor(const ShotReview &shot, const Diagnosis &diagnosis) const
    {
        using Cause = Diagnosis::Cause;
        constexpr double leastCut = 15 * degree;
        constexpr double nearRail = 0.02; // m

        if (shot.tried == Tried::Carom)
            return Technique::Caroms;
        if (!diagnosis.target) {
            const bool isSnookered = !ai::ShotFinder(m_inContext.rack, m_rehearsal.turn(), m_skill).seesBallOn();
            if (isSnookered)
                return Technique::Kicks;
            return shot.better && shot.better->potted && shot.fault == Fault::Choice ? Technique::Cuts
                                                                                     : Technique::Safeties;
        }
        if (shot.fault == Fault::Choice && shot.better && !shot.better->potted)
            return Technique::Safeties;
        if (diagnosis.cause == Cause::None || diagnosis.cause == Cause::InOff)
            return Technique::Position;
        if (diagnosis.cause == Cause::TooSoft || diagnosis.cause == Cause::Rattle || diagnosis.cause == Cause::RollOff)
            return Technique::Speed;
        if (diagnosis.cause == Cause::Squirt || diagnosis.cause == Cause::Swerve || diagnosis.cause == Cause::Miscue)
            return Technique::Spin;
        if (shot.tried == Tried::Bank)
            return Technique::Banks;
        const Layout &layout = m_inContext.layout();
        if (layout.table.nearestCushion(layout.balls[diagnosis.target->pot->ball]).gap < nearRail)
            return Technique::Rails;
        return std::abs(diagnosis.cut) < leastCut ? Technique::Straight : Technique::Cuts;
    }

    const ShotInContext &m_inContext;
    const Context &m_context;
    const Resolver &m_resolver;
    const std::atomic<bool> &m_isCancelled;
    ai::Rehearsal m_rehearsal;
    double m_effort; ///< the share of the usual simulations
    ai::Skill m_skill;
    ai::Appraiser m_appraiser{m_inContext.setup, m_skill};
};

} // namespace

void judgeShot(ShotReview &shot, const ShotInContext &inContext, const Intents &intents, const Context &context,
               const Resolver &resolver, const std::atomic<bool> &isCancelled)
{
    Critic(inContext, context, resolver, isCancelled).judge(shot, intents);
}

} // namespace baize::coach
