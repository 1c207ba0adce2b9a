#include "laws.h"

#include "random_shots.h"
#include "trials.h"

#include <fmt/format.h>

namespace baize {
namespace {

class Examiner {
public:
    explicit Examiner(std::uint64_t seed)
        : m_random(seed)
    {
    }

    [[nodiscard]] Random &random() { return m_random; }
    [[nodiscard]] const LawReport &report() const { return m_report; }

    void tryEvent(const Role &role, const Physics &physics)
    {
        ++m_report.events;
        const Trial trial = randomTrial(role, physics.profile.dimensions, m_random);
        const Outcome outcome = runToEvent(trial.shot, trial.type, physics);
        if (outcome.end == End::Failed)
            note(Breach{Law::Answers, outcome.error}, trial.shot, physics);
        if (outcome.end != End::Interrupted)
            return;
        note(auditEvent(trial.shot, physics.profile.constants, outcome, outcome.events.back()), trial.shot, physics);
        if (role.kind == "cloth")
            return tryCloth(trial.shot, physics);
        trySymmetry(Law::Mirror, Symmetry::mirror(), trial, outcome, physics);
        trySymmetry(Law::Rotation, Symmetry::rotation(m_random.angle()), trial, outcome, physics);
    }

    void tryShot(const Physics &physics)
    {
        // A model that never lets the balls rest would take every further shot to the event limit.
        if (m_report.failureOf(Law::Termination))
            return;
        ++m_report.shots;
        const Shot shot = randomShot(m_random);
        note(audit(shot, physics.profile, m_simulator.run(shot, physics.resolver)), shot, physics);
    }

private:
    const Outcome &runToEvent(const Shot &shot, EventType type, const Physics &physics)
    {
        const auto isWanted = [type](const Event &event, const Outcome &) {
            return (event.type == EventType::Cluster ? EventType::BallBall : event.type) == type;
        };
        return m_simulator.run(shot, physics.resolver, {.stopAfter = isWanted});
    }

    /// A slope may give a ball energy, but it takes as much from one that goes the other way.
    void tryCloth(const Shot &trial, const Physics &physics)
    {
        const Constants &constants = physics.profile.constants;
        Ball ball = trial.balls.front();
        ball.state.motion = deriveMotion(ball);
        for (const double wait : {slideTime(ball, constants), 0.0}) {
            Shot shot{trial.table, {{advance(ball, wait, constants), ball.params}}, {}};
            Ball &tried = shot.balls.front();
            tried.state.motion = deriveMotion(tried);
            // A cloth can differ from place to place, so the ball goes somewhere on the area of a snooker table.
            tried.state.position.x() = m_random.between(0.05, 3.55);
            tried.state.position.y() = m_random.between(0.05, 1.75);
            double gain = 0;
            for (int way = 0; way < 2; ++way) {
                BallState &state = tried.state;
                state = {state.position, -state.velocity, -state.spin, state.motion};
                const Outcome &outcome = m_simulator.run(shot, physics.resolver, {.eventLimit = 1});
                if (outcome.events.empty())
                    continue;
                const Ball end{outcome.changes.front().before, ball.params};
                const double time = outcome.events.front().time;
                const ClothLeg leg{(end.state.velocity - state.velocity) / time, (end.state.spin - state.spin) / time};
                gain += powerIn(tried, leg);
            }
            if (gain <= 1e-9)
                continue;
            const char *motion = tried.state.motion == Motion::Sliding ? "sliding" : "rolling";
            note(Breach{Law::Energy,
                        fmt::format(
                            "this {} ball and its reverse together gain {:.3g} W, so check the sign of the friction",
                            motion, gain)},
                 shot, physics);
        }
    }

    void trySymmetry(Law law, const Symmetry &symmetry, const Trial &trial, const Outcome &plain,
                     const Physics &physics)
    {
        const Outcome &turned = runToEvent(symmetry.of(trial.shot), trial.type, physics);
        double scale = 0.1;
        double miss = 0;
        for (std::size_t ball = 0; ball < plain.finalStates.size(); ++ball) {
            const BallState expected = symmetry.of(plain.finalStates[ball]);
            const BallState &found = turned.finalStates[ball];
            const double radius = trial.shot.balls[ball].params.radius;
            scale = std::max(scale, expected.velocity.norm() + radius * expected.spin.norm());
            miss = std::max(miss,
                            (found.velocity - expected.velocity).norm() + radius * (found.spin - expected.spin).norm());
        }
        // Loose enough for a model that takes steps, where rounding can add or drop one.
        if (miss > 1e-3 * scale) {
            const char *how = law == Law::Mirror ? "mirrored" : "turned";
            note(Breach{law, fmt::format("the same shot, {}, leaves {:.3g} m/s differently", how, miss)}, trial.shot,
                 physics);
        }
    }

    void note(const std::optional<Breach> &breach, const Shot &shot, const Physics &physics)
    {
        if (breach && !m_report.failureOf(breach->law))
            m_report.failures.push_back({*breach, shot, physics.profile});
    }

    Random m_random;
    Simulator m_simulator;
    LawReport m_report;
};

} // namespace

const Counterexample *LawReport::failureOf(Law law) const
{
    const auto found = std::ranges::find(failures, law, [](const Counterexample &each) { return each.breach.law; });
    return found == failures.end() ? nullptr : &*found;
}

std::vector<Law> lawsFor(std::string_view kind)
{
    using enum Law;
    if (kind == "cloth")
        return {Answers, Energy, Momentum, Containment, Termination};
    return {Answers, Energy, Momentum, Mirror, Rotation, Containment, Termination};
}

ParameterValues randomParameters(const ModelInfo &model, Random &random)
{
    ParameterValues values;
    for (const ParameterInfo &parameter : model.parameters) {
        const double end = parameter.isExclusive ? 1e-6 : 0;
        const double share = std::clamp(random.between(-0.1, 1.1), end, 1 - end);
        const double number = std::lerp(parameter.min, parameter.max, share);
        ParameterValue &value = values[parameter.key] = parameter.isInteger ? std::round(number) : number;
        if (parameter.isFlag())
            value = share > 0.5;
        else if (parameter.isChoice())
            value = parameter.choices[random.below(parameter.choices.size())];
    }
    return values;
}

Result<LawReport> checkLaws(const ModelInfo &model, const Catalog &catalog, std::span<const Profile> surroundings,
                            const LawOptions &options)
{
    Examiner examiner(options.seed);
    for (Profile profile : surroundings) {
        for (const Role &role : roles()) {
            // Nothing lands in two dimensions, but whole shots must still run there.
            const bool isLanding = role.event == EventType::Table || role.event == EventType::Surface;
            const std::size_t events = isLanding && profile.dimensions == 2 ? 0 : options.events;
            if (role.kind != model.kind || !model.worksIn(profile.dimensions))
                continue;
            for (std::size_t trial = 0; trial < events + options.shots; ++trial) {
                options.trialBegins();
                const auto values = trial % 2 == 0 ? model.defaults() : randomParameters(model, examiner.random());
                profile.models[std::string(role.key)] = {model.id, values};
                const auto physics = resolve(profile, catalog);
                if (!physics)
                    return tl::unexpected(physics.error());
                if (trial < events)
                    examiner.tryEvent(role, *physics);
                else
                    examiner.tryShot(*physics);
            }
        }
    }
    return examiner.report();
}

} // namespace baize
