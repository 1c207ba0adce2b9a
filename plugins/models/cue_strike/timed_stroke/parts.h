#pragma once

#include "common/hertz.h"
#include "common/split_vector.h"

#include <baize/physics/impulse.h>

#include <algorithm>

// What a hit is made of. Vectors are in the cue's axes: x to its left, y up from it, and z along it. The cue's end has
// one mass along each of those, and a hit on a lone ball is the same in them wherever the cue points.
namespace baize {

/// A depth of rounding's size is not a touch: a ball that merely lies alongside is not pressed.
constexpr double leastDepth = 1e-12; // m

/// The cue's elevation.
struct Tilt {
    explicit Tilt(double elevation)
        : cosine(std::cos(elevation))
        , sine(std::sin(elevation))
        , up{pairOf(0, cosine), -sine}
        , byVelocity(pairOf(1, sine))
        , byRim(pairOf(sine, -1))
    {
    }

    [[nodiscard]] double riseOf(const SplitVector &vector) const { return cosine * vector.xy.y() - sine * vector.z; }

    double cosine;
    double sine;
    SplitVector up;
    // What a ball's motion across the cue adds to its slip on the cloth, which is to the left and ahead.
    Vec2 byVelocity;
    Vec2 byRim;
};

/// One contact. Its force falls to e² of Hertz's while it opens, which gives the restitution e at any speed.
struct Spring {
    Spring() = default;
    Spring(double contactTime, double reducedMass, const ContactLaw &law, double step)
        : stiffness(hertzStiffness(contactTime) * reducedMass * step)
        , mass(reducedMass)
        , opening(law.restitution * law.restitution)
        , friction(law.friction)
    {
    }

    /// The impulse of one step. At the turn it is whatever holds the contact still, so results have no jumps.
    [[nodiscard]] double push(double depth, double closing) const
    {
        const double full = stiffness * depth * std::sqrt(depth);
        return std::min(std::max(mass * closing, opening * full), full);
    }

    /// As much as friction can give of the impulse that would stop the slip.
    [[nodiscard]] SplitVector drag(const SplitVector &stopping, double push) const
    {
        const double limit = friction * push;
        const double squared = stopping.squaredNorm();
        return squared <= limit * limit ? stopping : limit / std::sqrt(squared) * stopping;
    }

    double stiffness = 0; ///< times the step
    double mass = 0;
    double opening = 1;
    double friction = 0;
};

struct Body {
    SplitVector velocity;
    SplitVector rim; ///< radius × spin
    double mobility;
    double height;                   ///< above the slate
    Spring slate;                    ///< for a unit of mass
    SplitVector shift = {{0, 0}, 0}; ///< since the hit began; a lone ball does not keep it

    [[nodiscard]] double energy() const { return (velocity.squaredNorm() / 2 + rim.squaredNorm() / 5) / mobility; }

    /// At the surface point in unit `direction` from the centre.
    void take(const SplitVector &direction, const SplitVector &impulse)
    {
        velocity += mobility * impulse;
        rim += 2.5 * mobility * direction.cross(impulse);
    }

    /// Against something fixed. Returns the push.
    double press(const Spring &spring, const SplitVector &normal, double depth)
    {
        const double closing = velocity.dot(normal);
        const double push = spring.push(depth, closing);
        const SplitVector slip = velocity - closing * normal + rim.cross(normal);
        take(normal, -push * normal - spring.drag(2.0 / 7 * spring.mass * slip, push));
        return push;
    }

    /// The same against the slate, which nearly every stroke presses, at half the cost. Returns whether it pushed.
    bool pressSlate(const Tilt &tilt)
    {
        if (height >= -leastDepth)
            return false;
        const double push = slate.push(-height, -tilt.riseOf(velocity));
        const Vec2 slip = tilt.byVelocity.cwiseProduct(velocity.xy) + tilt.byRim.cwiseProduct(rim.xy.reverse())
                          + tilt.cosine * pairOf(rim.z, velocity.z);
        // With no slip the second is NaN, and the comparison then takes the first.
        const Vec2 drag = std::min(2.0 / 7, overRoot(slate.friction * push, slip.squaredNorm())) * slip;
        const Vec2 turn = 2.5 * drag;
        velocity += push * tilt.up - SplitVector{tilt.byVelocity.cwiseProduct(drag), tilt.cosine * drag.y()};
        rim -= {tilt.byRim.cwiseProduct(turn).reverse(), tilt.cosine * turn.x()};
        return push > 0;
    }
};

/// The end of the cue: heavy along its axis, and light across it.
struct CueEnd {
    SplitVector toBall; ///< from the centre of the tip's dome to that of the struck ball
    SplitVector velocity;
    double alongMobility;
    double acrossMobility;

    void giveUp(const SplitVector &impulse) { velocity -= {acrossMobility * impulse.xy, alongMobility * impulse.z}; }

    [[nodiscard]] double energy() const
    {
        return (velocity.z * velocity.z / alongMobility + velocity.xy.squaredNorm() / acrossMobility) / 2;
    }
};

/// The cue's end and its contact with the struck ball, with a tally of what that contact has done.
struct Cueing {
    CueEnd end;
    Spring tip;
    double reach;  ///< between the centres of the tip and the ball as they touch
    double lowest; ///< where the cloth stops the dome's centre, in the terms of the ball's `height`

    double mobility; ///< of the two surfaces across each other, if the push is square to the cue
    double yielding = 1 / mobility;
    double less = end.acrossMobility - end.alongMobility;
    double grip = tip.friction * mobility;

    int steps = 0; ///< in which the tip pressed
    double push = 0;
    double slippingPush = 0;
    double clothPush = 0;

    /// Moves the end on through a step, and has it press. Returns whether it did, or is still closing on the ball.
    bool advance(Body &ball, const Tilt &tilt, double step)
    {
        const SplitVector relative = end.velocity - ball.velocity;
        end.toBall -= step * relative;
        const double squared = end.toBall.squaredNorm();
        const bool isPressed = squared < reach * reach;
        const bool goesOn = isPressed || relative.dot(end.toBall) > 0;
        if (isPressed)
            pressBall(ball, relative, squared);
        if (const double depth = lowest - ball.height + tilt.riseOf(end.toBall); depth > 0) [[unlikely]]
            pressCloth(depth, tilt);
        return goesOn;
    }

private:
    void pressBall(Body &ball, const SplitVector &relative, double squaredDistance)
    {
        const SplitVector normal = overRoot(1, squaredDistance) * end.toBall;
        const double closing = relative.dot(normal);
        const double pushed = tip.push(reach - std::sqrt(squaredDistance), closing);

        // The tip gives less along the cue than across it. So a push that is not along the cue makes it slip, and what
        // stops the slip does not lie along the slip.
        const double aslant = 1 - normal.z * normal.z;
        const SplitVector slip = relative - closing * normal + ball.rim.cross(normal);
        const double stiffer = less / (mobility - less * aslant) * (slip.z + mobility * normal.z * pushed);
        // What stops the slip, times the mobility.
        const SplitVector stopping{slip.xy - stiffer * normal.z * normal.xy, slip.z + stiffer * aslant};

        double share = yielding;
        const double limit = grip * pushed;
        if (const double squared = stopping.squaredNorm(); squared > limit * limit) {
            share *= limit / std::sqrt(squared);
            slippingPush += pushed;
        }
        const SplitVector impulse = pushed * normal + share * stopping;
        end.giveUp(impulse);
        ball.velocity += ball.mobility * impulse;
        ball.rim += 2.5 * ball.mobility * share * stopping.cross(normal);
        push += pushed;
        ++steps;
    }

    void pressCloth(double depth, const Tilt &tilt)
    {
        Spring cloth = tip;
        cloth.mass = 1 / end.acrossMobility;
        const double pushed = cloth.push(depth, -tilt.riseOf(end.velocity));
        end.giveUp(-pushed * tilt.up);
        clothPush += pushed;
    }
};

} // namespace baize
