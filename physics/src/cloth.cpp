#include "cloth.h"

#include "contacts/guard.h"

namespace baize {
namespace {

/// A motion that is down to this at the end of a leg has run out. A model whose legs only tend to rest gets here in a
/// few more of them, and no ball would go another nanometre.
constexpr double runOut = 1e-6; // m/s, and rad/s

/// When a velocity that changes at this rate is least.
double timeOfLeast(const Vec3 &velocity, const Vec3 &rate)
{
    // The cosine under which it is as low as it will be. A leg that has just ended there must not end there again.
    constexpr double square = 1e-3;

    const double slowing = -velocity.dot(rate);
    return slowing > square * velocity.norm() * rate.norm() ? slowing / rate.squaredNorm() : never;
}

/// Where the leg must end for the sake of its spin about the vertical.
double endOfTwist(const Leg &leg, const Constants &constants)
{
    const double twist = std::abs(leg.ball.state.spin.z());
    if (leg.spinBraking <= 0)
        return never;
    if (leg.ball.state.motion == Motion::Spinning)
        return twist / leg.spinBraking;
    // A replay takes spin that is gone by the end of a leg to have fallen at the constant rate. So at any other rate
    // the leg ends while a trace is left.
    const bool isKnown = leg.spinBraking == constants.spinDeceleration || twist <= runOut;
    return isKnown ? never : (twist - runOut / 2) / leg.spinBraking;
}

[[noreturn, gnu::noinline]] void refuseLeg(const std::string &id, const ClothLeg &leg, Motion motion)
{
    const std::string ball = motion == Motion::Sliding   ? " for a sliding ball"
                             : motion == Motion::Rolling ? " for a rolling ball"
                                                         : " for a ball that spins on the spot";
    if (!(leg.duration > 0))
        throw ModelFault("cloth", id,
                         "returned the duration " + std::to_string(leg.duration) + ball + "; it must be over 0");
    const std::string member = isSane(ClothLeg{leg.acceleration}) ? "a spinRate" : "an acceleration";
    throw ModelFault("cloth", id, "returned " + member + " that is not finite or is out of all range," + ball);
}

} // namespace

bool isLevel(const Named<ClothModel> &cloth)
{
    return !cloth.model || guarded("cloth", cloth, [](const ClothModel &model) { return model.isLevel(); });
}

void askCloth(const Named<ClothModel> &cloth, const Constants &constants, Leg &leg)
{
    // Far beyond any real leg, and short enough that the search's sums stay finite if nothing slows the ball.
    constexpr double longestLeg = 1e6; // s

    const Ball &ball = leg.ball;
    const Motion motion = ball.state.motion;
    if (motion != Motion::Sliding && motion != Motion::Rolling && motion != Motion::Spinning)
        return;
    const ClothLeg answer = guarded("cloth", cloth, [&](const ClothModel &model) {
        ClothLeg given = model.leg(ball, {constants});
        if (!isSane(given))
            refuseLeg(cloth.id, given, motion);
        return given;
    });
    if (isRacing(ball.state) && powerIn(ball, answer) > 0)
        throw ModelFault("cloth", cloth.id, "added energy, and drove a ball out of all range");

    leg.twistAt(answer.spinRate.z());
    leg.duration = std::min({answer.duration, endOfTwist(leg, constants), longestLeg});
    if (motion == Motion::Spinning)
        return;
    leg.acceleration = inPlan(answer.acceleration);
    if (motion == Motion::Rolling) {
        leg.drag = leg.acceleration.head<2>();
        leg.duration = std::min(leg.duration, timeOfLeast(ball.state.velocity, leg.acceleration));
    } else {
        leg.turnAt(answer.spinRate);
        const Vec3 slipRate = slip({{.velocity = leg.acceleration, .spin = answer.spinRate}, ball.params});
        leg.duration = std::min(leg.duration, timeOfLeast(slip(ball), slipRate));
    }
}

bool endLeg(Ball &ball)
{
    BallState &state = ball.state;
    if (std::abs(state.spin.z()) <= runOut)
        state.spin.z() = 0;
    if (state.motion == Motion::Spinning)
        return state.spin.z() == 0;
    return planSquared(state.motion == Motion::Sliding ? slip(ball) : state.velocity) <= runOut * runOut;
}

} // namespace baize
