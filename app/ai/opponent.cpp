#include "opponent.h"

#include "appraisal.h"

#include "game/cueing.h"
#include "game/table_marks.h"
#include "weights.h"

namespace baize::ai {
namespace {

namespace budget = weights::budget;
namespace guess = weights::guess;
namespace strokes = weights::strokes;

struct Candidate {
    Plan plan;
    Idea idea;
    double promise = 0; ///< from one perfect stroke
    double total = 0;   ///< over its tries with error
    int tries = 0;
    int successes = 0;
    std::optional<std::size_t> potted = {};

    /// The perfect stroke counts as one try, which steadies the first few.
    [[nodiscard]] double worth() const { return (promise + total) / (1 + tries); }
};

/// Proposes strokes for the ideas that geometry gives, tries each once as meant, then races the best under the
/// player's own error, halving the field each round. The winners are varied a little and raced again.
class Search {
public:
    Search(const MatchSetup &setup, const Rack &rack, const Resolver &resolver, const Skill &skill, std::uint64_t seed,
           const std::atomic<bool> &isCancelled)
        : m_setup(setup)
        , m_rack(rack)
        , m_skill(skill)
        , m_rehearsal(setup, rack, resolver, isCancelled)
        , m_finder(rack, m_rehearsal.turn(), skill.scatter())
        , m_random(seed)
        , m_cueBall(rack.layout.balls[m_rehearsal.turn().cueBall])
        , m_canJump(resolver.dimensions == 3)
        , m_isHardBreak(setup.game->isHardBreak(rack))
        , m_budget(skill.simulations / (m_isHardBreak ? budget::hardBreak : 1.0)
                   * std::min(1.0, static_cast<double>(weights::sight::mostBalls)
                                       / static_cast<double>(rack.layout.balls.size())))
    {
        for (const Cue cue : {Cue::Play, Cue::Break, Cue::Jump})
            m_cuePerBall.at(static_cast<std::size_t>(cue)) = cueSpeedFor(1, m_cueBall.params, resolver, cue);
    }

    Choice run()
    {
        std::vector<Idea> attacks = m_rack.isBreak ? std::vector<Idea>() : m_finder.attacks();
        attacks.resize(std::min<std::size_t>(attacks.size(), budget::mostAttacks), {});
        // The better the pots, the less time goes on anything else.
        const double onAttack
            = attacks.empty() ? 0 : budget::leastAttack + budget::perBestChance * attacks.front().chance;
        propose(attacks, budget::proposing * onAttack);
        propose(m_finder.contacts(), budget::proposing);
        race(budget::firstRace);
        vary(budget::varying);
        race(1);
        const Candidate &best = m_candidates.front();
        return {best.plan, best.idea, static_cast<double>(best.successes) / std::max(best.tries, 1), best.potted};
    }

private:
    [[nodiscard]] bool hasUsed(double share) const { return m_rehearsal.simulations() >= share * m_budget; }
    [[nodiscard]] bool isCarom() const { return m_rack.layout.table.geometry().pockets.empty(); }
    [[nodiscard]] double cuePerBall(Cue cue) const { return m_cuePerBall.at(static_cast<std::size_t>(cue)); }

    void propose(std::vector<Idea> ideas, double until)
    {
        std::erase_if(ideas, [&](const Idea &idea) { return idea.kind == Idea::Kind::Jump && !m_canJump; });
        std::vector<double> shares;
        for (const Idea &idea : ideas)
            shares.push_back(idea.pocket ? idea.chance * std::sqrt(idea.chance) : idea.chance);

        while (!ideas.empty() && (!hasUsed(until) || m_candidates.empty())) {
            Idea idea = ideas[m_random.weighted(shares)];
            if (idea.kind == Idea::Kind::Bank)
                idea.send = headingOf(directionOf(idea.send) + m_random.within(strokes::bankSpread));
            consider({planFor(idea), idea});
        }
    }

    Vec3 placeFor(const Idea &idea)
    {
        if (m_rack.hand == Hand::None)
            return m_cueBall.state.position;
        const TableGeometry &table = m_rack.layout.table.geometry();
        const double cut = m_random.within(strokes::handCut);
        const double range = m_rack.hand == Hand::Anywhere
                                 ? m_random.between(strokes::nearestHand, strokes::furthestHand)
                                 : m_random.between(strokes::nearestFromArea, table.length);
        Vec3 wanted = m_finder.ghostFor(idea.ball, idea.send) - range * headingOf(directionOf(idea.send) + cut);
        if (m_rack.isBreak)
            wanted = headSpot(table) + Vec3(0, m_random.within(strokes::breakSpread) * table.width, 0);
        return nearestPlace(m_rack.layout, m_rehearsal.turn().cueBall, m_rack.hand, wanted)
            .value_or(m_cueBall.state.position);
    }

    [[nodiscard]] double slowestFor(const Idea &idea) const
    {
        if (m_isHardBreak)
            return strokes::slowestBreak;
        if (idea.kind == Idea::Kind::Jump || idea.kind == Idea::Kind::Curve)
            return idea.kind == Idea::Kind::Jump ? strokes::slowestJump : strokes::slowestCurve;
        if (isCarom())
            return strokes::slowestCarom;
        return idea.pocket ? strokes::slowestPot : strokes::slowestContact;
    }

    /// With no direction yet.
    Stroke strokeFor(const Idea &idea)
    {
        const bool isJump = idea.kind == Idea::Kind::Jump;
        const double slowest = slowestFor(idea);
        const double fastest = m_isHardBreak ? strokes::fastestBreak : strokes::fastest;
        const double spin = m_isHardBreak || isJump
                                ? strokes::breakSpin
                                : miscueOffset * std::lerp(strokes::beginnersSpin, 1.0, m_skill.foresight);
        Stroke stroke{.cue = m_isHardBreak ? Cue::Break : (isJump ? Cue::Jump : Cue::Play)};
        stroke.speed = cuePerBall(stroke.cue) * slowest * std::pow(fastest / slowest, m_random.between(0, 1));
        if (idea.kind == Idea::Kind::Curve)
            stroke.side = (m_random.chance(0.5) ? spin : -spin) * m_random.between(strokes::leastCurveSide, 1);
        else if (!isJump && (isCarom() || m_random.chance(strokes::withEnglish)))
            stroke.side = m_random.within(spin);
        stroke.height = m_random.within(1) * std::sqrt(spin * spin - stroke.side * stroke.side);
        return stroke;
    }

    double raiseFor(const Idea &idea, double gap)
    {
        if (idea.kind == Idea::Kind::Jump)
            return m_random.between(strokes::lowestJump, strokes::steepestJump);
        if (idea.kind == Idea::Kind::Curve)
            return m_random.between(strokes::lowestCurve, strokes::steepestCurve);
        const bool jabs = gap < strokes::closeBall && m_random.chance(strokes::raisedWhenClose);
        return jabs ? m_random.between(0, strokes::steepestJab) : 0;
    }

    Plan planFor(const Idea &idea)
    {
        const Turn &turn = m_rehearsal.turn();
        Plan plan{placeFor(idea), {turn.cueBall, strokeFor(idea)}};
        Stroke &stroke = plan.strike.stroke;
        const Vec3 line = flat(m_rack.layout.position(idea.ball) - plan.place);
        stroke.elevation = plan.raise = raiseFor(idea, line.norm() - 2 * m_cueBall.params.radius);
        if (idea.kind == Idea::Kind::Kick) {
            const double spread = m_random.chance(strokes::mirrorKicks) ? strokes::kickSpread : 180 * degree;
            stroke.direction = directionOf(idea.send) + m_random.within(spread);
        } else if (!idea.pocket) {
            stroke.direction = directionOf(line)
                               + m_random.within(1) * (m_isHardBreak ? strokes::breakFullness : 1)
                                     * std::asin(std::min(1.0, 2 * m_cueBall.params.radius / line.norm()));
            if (idea.kind == Idea::Kind::Curve)
                stroke.direction -= m_rehearsal.bendAt(plan, line.norm());
        }
        if (!turn.callable.empty())
            plan.call = {idea.pocket ? idea.potted : idea.ball,
                         turn.callsPocket ? idea.pocket.value_or(0) : std::optional<std::size_t>()};
        else if (!idea.pocket && turn.declaration != Declaration::None)
            plan.call.declared = m_random.chance(strokes::declaring);
        return plan;
    }

    /// Aims at the ghost ball, then allows for squirt, swerve and throw by what the simulator shows.
    void allowForSpin(Plan &plan, const Idea &idea)
    {
        const Vec3 line = m_finder.ghostFor(idea.ball, idea.send) - flat(plan.place);
        const double leverage = 2 * m_cueBall.params.radius
                                * std::max(line.normalized().dot(idea.send), strokes::leastLeverage)
                                / (line.norm() + 1e-3);
        plan.strike.stroke.direction = directionOf(line);
        m_rehearsal.address(plan);
        for (int round = 0; round < strokes::aimingRounds; ++round) {
            const auto push = m_rehearsal.firstPush(plan, idea.ball);
            const double miss = push ? std::remainder(directionOf(*push) - directionOf(idea.send), 360 * degree) : 0;
            plan.strike.stroke.direction += std::min(leverage, 1.0) * miss;
            if (std::abs(miss) < strokes::aimedWell)
                break;
        }
    }

    void consider(Candidate candidate)
    {
        Plan &plan = candidate.plan;
        if (candidate.idea.pocket)
            allowForSpin(plan, candidate.idea);
        m_rehearsal.address(plan);
        const auto record = m_rehearsal.play(plan);
        candidate.promise = guess::endless;
        if (record && !record->first(Fact::Kind::Miscue, plan.strike.ball)) {
            // A ball that drops where no pot was planned is a kick or a carom worth calling.
            for (const Fact &pot : record->all(Fact::Kind::Pot)) {
                if (pot.ball != plan.strike.ball && candidate.potted != candidate.idea.potted)
                    candidate.potted = pot.ball;
                if (!candidate.idea.pocket && m_rehearsal.turn().callsPocket
                    && contains(m_rehearsal.turn().callable, pot.ball))
                    plan.call = {pot.ball, pot.other};
            }
            const Verdict verdict = m_rehearsal.judge(plan.call, *record);
            const double worth = appraise(m_setup, verdict, m_rack.turn, m_skill);
            const double miss = guess::missed + lead();
            const double likelihood = candidate.idea.pocket            ? candidate.idea.chance
                                      : m_rehearsal.isSuccess(verdict) ? guess::fluke
                                                                       : guess::safety;
            candidate.promise = std::min(worth, std::lerp(miss, worth, likelihood));
        }
        m_candidates.push_back(std::move(candidate));
    }

    [[nodiscard]] double lead() const { return leadOf(m_rack, m_rack.turn); }

    void sort() { std::ranges::stable_sort(m_candidates, std::greater(), &Candidate::worth); }

    void tryWithError(Candidate &candidate)
    {
        Plan tried = candidate.plan;
        ++candidate.tries;
        tried.strike.stroke = m_skill.execute(tried.strike.stroke, m_cueBall.params.radius, m_random);
        if (const auto record = m_rehearsal.play(tried)) {
            const Verdict verdict = m_rehearsal.judge(tried.call, *record);
            candidate.total += appraise(m_setup, verdict, m_rack.turn, m_skill);
            candidate.successes += m_rehearsal.isSuccess(verdict) ? 1 : 0;
        } else {
            candidate.total += lead() + guess::endless;
        }
    }

    void race(double until)
    {
        const auto perRound
            = static_cast<std::size_t>(std::max(until * m_budget - m_rehearsal.simulations(), 0.0) / budget::rounds);
        std::size_t field = std::max<std::size_t>(perRound / budget::firstTries, 2);
        for (int round = 0; round < budget::rounds; ++round) {
            sort();
            m_candidates.resize(std::min(field, m_candidates.size()), m_candidates.front());
            for (std::size_t count = 0; count < perRound; ++count)
                tryWithError(m_candidates[count % m_candidates.size()]);
            field = std::max<std::size_t>(field * budget::survivors / 100, 2);
        }
        sort();
    }

    void vary(double until)
    {
        const std::size_t parents = std::min<std::size_t>(m_candidates.size(), budget::parents);
        for (std::size_t count = 0; !hasUsed(until); ++count) {
            Candidate child{m_candidates[count % parents].plan, m_candidates[count % parents].idea};
            Stroke &stroke = child.plan.strike.stroke;
            stroke.speed = std::min(stroke.speed * (1 + m_random.within(strokes::varySpeed)),
                                    cuePerBall(stroke.cue) * ballSpeedFor(1));
            stroke.direction += m_random.within(strokes::varyDirection);
            stroke.side += m_random.within(strokes::varySide);
            stroke.height += m_random.within(strokes::varyHeight);
            const double scale = miscueOffset / std::max(std::hypot(stroke.side, stroke.height), miscueOffset);
            stroke.side *= scale;
            stroke.height *= scale;
            child.idea.send = headingOf(directionOf(child.idea.send) + m_random.within(strokes::varySend));
            consider(std::move(child));
        }
    }

    const MatchSetup &m_setup;
    const Rack &m_rack;
    const Skill &m_skill;

    Rehearsal m_rehearsal;
    ShotFinder m_finder;
    Random m_random;
    Ball m_cueBall;
    std::array<double, cueNames.size()> m_cuePerBall{}; ///< each cue's speed for each m/s of the ball's
    bool m_canJump;
    bool m_isHardBreak;
    double m_budget; ///< less where each simulation costs more
    std::vector<Candidate> m_candidates;
};

} // namespace

Result<Choice> chooseShot(const MatchSetup &setup, const Rack &rack, const Resolver &resolver, const Skill &skill,
                          std::uint64_t seed, const std::atomic<bool> &isCancelled)
{
    return attempt([&] { return Search(setup, rack, resolver, skill, seed, isCancelled).run(); });
}

Result<double> successRate(const MatchSetup &setup, const Rack &rack, const Resolver &resolver, const Plan &plan,
                           const Skill &skill, const std::atomic<bool> &isCancelled)
{
    const std::size_t tries = std::clamp(budget::oddsTries * budget::oddsBalls / rack.layout.balls.size(),
                                         budget::fewestOddsTries, budget::oddsTries);
    Rehearsal rehearsal(setup, rack, resolver, isCancelled);
    Random random(rack.seed); // the same slips each time, so that the figure moves only with the aim
    return attempt([&] {
        int successes = 0;
        for (std::size_t count = 0; count < tries; ++count) {
            Plan tried = plan;
            tried.strike.stroke
                = skill.execute(plan.strike.stroke, rack.layout.balls[plan.strike.ball].params.radius, random);
            const auto record = rehearsal.play(tried);
            successes += record && rehearsal.isSuccess(rehearsal.judge(plan.call, *record)) ? 1 : 0;
        }
        return successes / static_cast<double>(tries);
    });
}

} // namespace baize::ai
