#include "opponent.h"

#include "appraisal.h"
#include "game/angles.h"
#include "game/cueing.h"
#include "game/table_marks.h"

namespace baize::ai {
namespace {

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
        , m_isCancelled(isCancelled)
        , m_rehearsal(setup, rack, resolver)
        , m_eye(rack, m_rehearsal.turn(), skill.scatter())
        , m_random(seed)
        , m_cueBall(rack.layout.balls[m_rehearsal.turn().cueBall])
        , m_cuePerBall(cueSpeedFor(1, m_cueBall.params, resolver))
        , m_isPoolBreak(rack.isBreak && rack.layout.preset->kind == TableKind::Pool)
        , m_budget(skill.simulations / (m_isPoolBreak ? 6.0 : 1.0)
                   * std::min(1.0, 24.0 / static_cast<double>(rack.layout.balls.size())))
    {
    }

    Choice run()
    {
        std::vector<Idea> attacks = m_rack.isBreak ? std::vector<Idea>() : m_eye.attacks();
        attacks.resize(std::min<std::size_t>(attacks.size(), 14), {});
        // The better the pots, the less time goes on anything else.
        const double onAttack = attacks.empty() ? 0 : 0.25 + 0.7 * attacks.front().chance;
        propose(attacks, 0.45 * onAttack);
        propose(m_eye.contacts(), 0.45);
        race(0.68);
        vary(0.8);
        race(1);
        const Candidate &best = m_candidates.front();
        return {best.plan, best.idea, static_cast<double>(best.successes) / std::max(best.tries, 1), best.potted};
    }

private:
    [[nodiscard]] bool hasUsed(double share) const
    {
        return m_rehearsal.simulations() >= share * m_budget || m_isCancelled;
    }
    double between(double low, double high) { return ai::between(m_random, low, high); }

    void propose(const std::vector<Idea> &ideas, double until)
    {
        std::vector<double> weights;
        for (const Idea &idea : ideas)
            weights.push_back(idea.pocket ? idea.chance * std::sqrt(idea.chance) : idea.chance);
        std::discrete_distribution<std::size_t> pick(weights.begin(), weights.end());
        while (!ideas.empty() && (!hasUsed(until) || m_candidates.empty())) {
            Idea idea = ideas[pick(m_random)];
            if (idea.kind == Idea::Kind::Bank) // a cushion is no mirror
                idea.send = headingOf(directionOf(idea.send) + between(-5, 5) * degree);
            consider({planFor(idea), idea});
        }
    }

    Vec3 placeFor(const Idea &idea)
    {
        if (m_rack.hand == Hand::None)
            return m_cueBall.state.position;
        const TableGeometry &table = m_rack.layout.table.geometry();
        const double cut = between(-30, 30) * degree;
        const double range = m_rack.hand == Hand::Anywhere ? between(0.12, 0.45) : between(0.3, table.length);
        Vec3 wanted = m_eye.ghostFor(idea.ball, idea.send) - range * headingOf(directionOf(idea.send) + cut);
        if (m_rack.isBreak)
            wanted = headSpot(table) + Vec3(0, between(-0.35, 0.35) * table.width, 0);
        return nearestPlace(m_rack.layout, m_rehearsal.turn().cueBall, m_rack.hand, wanted)
            .value_or(m_cueBall.state.position);
    }

    Plan planFor(const Idea &idea)
    {
        const Turn &turn = m_rehearsal.turn();
        const bool isCarom = m_rack.layout.table.geometry().pockets.empty();
        const double slowest = m_isPoolBreak ? 8.5 : isCarom ? 1.8 : idea.pocket ? 0.7 : 0.4; // m/s of the ball
        const double fastest = m_isPoolBreak ? 12 : 5.5;
        const double spin = m_isPoolBreak ? 0.15 : miscueOffset * (0.4 + 0.6 * m_skill.foresight);
        Plan plan{placeFor(idea),
                  {turn.cueBall, {m_cuePerBall * slowest * std::pow(fastest / slowest, between(0, 1))}}};
        Stroke &stroke = plan.strike.stroke;
        stroke.side = isCarom || between(0, 1) < 0.5 ? between(-spin, spin) : 0;
        stroke.height = between(-1, 1) * std::sqrt(spin * spin - stroke.side * stroke.side);

        const Vec3 line = flat(m_rack.layout.position(idea.ball) - plan.place);
        if (idea.kind == Idea::Kind::Kick) {
            // Some go anywhere at all, which finds the ways round two and three cushions.
            stroke.direction = directionOf(idea.send) + (between(0, 1) < 0.6 ? 7 : 180) * between(-1, 1) * degree;
        } else if (idea.kind == Idea::Kind::Contact) {
            stroke.direction = directionOf(line)
                               + between(-1, 1) * (m_isPoolBreak ? 0.2 : 1)
                                     * std::asin(std::min(1.0, 2 * m_cueBall.params.radius / line.norm()));
        }
        if (!turn.callable.empty())
            plan.call = {idea.pocket ? idea.potted : idea.ball,
                         turn.callsPocket ? idea.pocket.value_or(0) : std::optional<std::size_t>()};
        else if (!idea.pocket && !turn.declaration.empty())
            plan.call.declared = between(0, 1) < 0.3;
        return plan;
    }

    /// Aims at the ghost ball, then allows for squirt, swerve and throw by what the simulator shows.
    void allowForSpin(Plan &plan, const Idea &idea)
    {
        const Vec3 line = m_eye.ghostFor(idea.ball, idea.send) - flat(plan.place);
        const double leverage
            = 2 * m_cueBall.params.radius * std::max(line.normalized().dot(idea.send), 0.1) / (line.norm() + 1e-3);
        plan.strike.stroke.direction = directionOf(line);
        m_rehearsal.address(plan);
        for (int round = 0; round < 3; ++round) {
            const auto push = m_rehearsal.firstPush(plan, idea.ball);
            const double miss = push ? std::remainder(directionOf(*push) - directionOf(idea.send), 360 * degree) : 0;
            plan.strike.stroke.direction += std::min(leverage, 1.0) * miss;
            if (std::abs(miss) < 0.6 * degree)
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
        candidate.promise = -1;
        if (record) {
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
            const double miss = 0.25 + lead();
            const double likelihood = candidate.idea.pocket            ? candidate.idea.chance
                                      : m_rehearsal.isSuccess(verdict) ? 0.3
                                                                       : 0.5;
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
            candidate.total += lead() - 1;
        }
    }

    void race(double until)
    {
        constexpr int rounds = 4;
        const auto perRound
            = static_cast<std::size_t>(std::max(until * m_budget - m_rehearsal.simulations(), 0.0) / rounds);
        std::size_t field = std::max<std::size_t>(perRound / 4, 2);
        for (int round = 0; round < rounds && !m_isCancelled; ++round) {
            sort();
            m_candidates.resize(std::min(field, m_candidates.size()), m_candidates.front());
            for (std::size_t count = 0; count < perRound && !m_isCancelled; ++count)
                tryWithError(m_candidates[count % m_candidates.size()]);
            field = std::max<std::size_t>(field * 2 / 5, 2);
        }
        sort();
    }

    void vary(double until)
    {
        const std::size_t parents = std::min<std::size_t>(m_candidates.size(), 5);
        for (std::size_t count = 0; !hasUsed(until); ++count) {
            Candidate child{m_candidates[count % parents].plan, m_candidates[count % parents].idea};
            Stroke &stroke = child.plan.strike.stroke;
            stroke.speed = std::min(stroke.speed * between(0.85, 1.15), m_cuePerBall * ballSpeedFor(1));
            stroke.direction += between(-0.4, 0.4) * degree;
            stroke.side += between(-0.06, 0.06);
            stroke.height += between(-0.1, 0.1);
            const double scale = miscueOffset / std::max(std::hypot(stroke.side, stroke.height), miscueOffset);
            stroke.side *= scale;
            stroke.height *= scale;
            child.idea.send = headingOf(directionOf(child.idea.send) + between(-0.5, 0.5) * degree);
            consider(std::move(child));
        }
    }

    const MatchSetup &m_setup;
    const Rack &m_rack;
    const Skill &m_skill;
    const std::atomic<bool> &m_isCancelled;
    Rehearsal m_rehearsal;
    Eye m_eye;
    Random m_random;
    Ball m_cueBall;
    double m_cuePerBall; ///< the cue's speed for each m/s of the ball's
    bool m_isPoolBreak;
    double m_budget; ///< less where each simulation costs more
    std::vector<Candidate> m_candidates;
};

} // namespace

Choice chooseShot(const MatchSetup &setup, const Rack &rack, const Resolver &resolver, const Skill &skill,
                  std::uint64_t seed, const std::atomic<bool> &isCancelled)
{
    return Search(setup, rack, resolver, skill, seed, isCancelled).run();
}

double successRate(const MatchSetup &setup, const Rack &rack, const Resolver &resolver, const Plan &plan,
                   const Skill &skill, const std::atomic<bool> &isCancelled)
{
    const int tries = static_cast<int>(std::clamp<std::size_t>(6400 / rack.layout.balls.size(), 10, 400));
    Rehearsal rehearsal(setup, rack, resolver);
    Random random(rack.seed); // the same slips each time, so that the figure moves only with the aim
    int successes = 0;
    for (int count = 0; count < tries && !isCancelled; ++count) {
        Plan tried = plan;
        tried.strike.stroke
            = skill.execute(plan.strike.stroke, rack.layout.balls[plan.strike.ball].params.radius, random);
        const auto record = rehearsal.play(tried);
        successes += record && rehearsal.isSuccess(rehearsal.judge(plan.call, *record)) ? 1 : 0;
    }
    return static_cast<double>(successes) / tries;
}

} // namespace baize::ai
