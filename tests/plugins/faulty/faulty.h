#pragma once

#include <baize/plugin/model.h>

#include <stdexcept>

namespace faulty {

using namespace baize;

struct Throws : BallBallModel {
    [[nodiscard]] StatePair collide(const Ball &, const Ball &, const BallContact &) const override
    {
        throw std::runtime_error("no chalk");
    }
};

struct Undeclared : Throws {
    explicit Undeclared(const Parameters &parameters) { std::ignore = parameters.number("missing"); }
};

template <int Percent> struct Bouncing : BallBallModel {
    [[nodiscard]] StatePair collide(const Ball &first, const Ball &second, const BallContact &contact) const override
    {
        return rigidCollision(first, second, contact.normal, {Percent < 0 ? std::nan("") : Percent / 100.0, 0});
    }
};

using ReturnsNan = Bouncing<-1>;
using GainsEnergy = Bouncing<102>;

struct LosesMomentum : BallBallModel {
    [[nodiscard]] StatePair collide(const Ball &first, const Ball &second, const BallContact &contact) const override
    {
        StatePair after = rigidCollision(first, second, contact.normal, {1, 0});
        after.second.velocity *= 0.9;
        return after;
    }
};

struct LeftHanded : CushionModel {
    [[nodiscard]] BallState rebound(const Ball &ball, const SurfaceContact &contact) const override
    {
        return rigidRebound(ball, contact.normal, {ball.state.spin.z() > 0 ? 0.9 : 0.5, 0});
    }
};

struct Compass : CushionModel {
    [[nodiscard]] BallState rebound(const Ball &ball, const SurfaceContact &contact) const override
    {
        return rigidRebound(ball, contact.normal, {std::abs(contact.normal.x()), 0});
    }
};

struct Restless : TransitionModel {
    [[nodiscard]] BallState next(const Ball &ball, const TransitionContext &) const override
    {
        return {.position = ball.state.position, .spin = {0, 0, 0.01}};
    }
};

/// On one patch of the table it pushes a fast ball on, whichever way that is rolling.
struct Tailwind : ClothModel {
    [[nodiscard]] ClothLeg leg(const Ball &ball, const ClothContext &context) const override
    {
        const bool isFast = ball.state.motion == Motion::Rolling && ball.state.velocity.norm() > 1;
        if (!isFast || std::abs(ball.state.position.x() - 1.25) > 0.25)
            return levelLeg(ball, context.constants);
        return {.acceleration = 0.01 * ball.state.velocity.normalized(), .duration = 0.5};
    }
};

/// Lawful, and here because no built-in pocket returns a ball.
struct SpitsOut : PocketModel {
    [[nodiscard]] BallState receive(const Ball &ball, const PocketContact &) const override
    {
        return {ball.state.position, -ball.state.velocity, -ball.state.spin, ball.state.motion};
    }
};

/// Lawful, and here to use what version 1.1 of the API adds. It flags each rebound with the cushion and its parameters.
struct Telltale : CushionModel {
    explicit Telltale(const Parameters &parameters)
        : suffix("_" + std::to_string(parameters.choice("rubber")) + "_" + std::to_string(parameters.integer("age")))
    {
    }

    [[nodiscard]] BallState rebound(const Ball &ball, const SurfaceContact &contact) const override
    {
        flagEvent(std::string(contact.feature) + suffix);
        return rigidRebound(ball, contact.normal, {0.8, 0});
    }

    std::string suffix;
};

} // namespace faulty
