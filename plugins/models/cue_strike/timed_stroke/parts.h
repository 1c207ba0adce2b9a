#pragma once

#include "common/hertz.h"
#include "common/split_vector.h"

#include <baize/physics/impulse.h>

#include <algorithm>

// What a hit is made of. Vectors are in the cue's axes: x to its left, y up from it, and z along it. The cue's end has
// one mass along each of those, and a hit on a lone ball is the same in them wherever the cue points.
//
// In a lane where nothing is pressed the depth is taken as zero, which gives no impulse and so changes no bit.
namespace baize {

/// A depth of rounding's size is not a touch: a ball that merely lies alongside is not pressed.
constexpr double leastDepth = 1e-12; // m

/// The cue's elevation.
template <class Number> struct TiltOf {
    [[nodiscard]] Number riseOf(const SplitOf<Number> &vector) const
    {
        return cosine * vector.xy.y() - sine * vector.z;
    }

    Number cosine;
    Number sine;
    SplitOf<Number> up = {pairOf(Number(), cosine), -sine};
    // What a ball's motion across the cue adds to its slip on the cloth, which is to the left and ahead.
    PairOf<Number> byVelocity = pairOf(Number() + 1, sine);
    PairOf<Number> byRim = pairOf(sine, Number() - 1);
};

/// One contact. Its force falls to e² of Hertz's while it opens, which gives the restitution e at any speed.
template <class Number> struct SpringOf {
    /// The impulse of one step. At the turn it is whatever holds the contact still, so results have no jumps.
    [[nodiscard]] Number push(const Number &depth, const Number &closing) const
    {
        const Number full = stiffness * depth * rootOf(depth);
        return lesserOf(greaterOf(mass * closing, opening * full), full);
    }

    /// As much as friction can give of the impulse that would stop the slip.
    [[nodiscard]] SplitOf<Number> drag(const SplitOf<Number> &stopping, const Number &push) const
    {
        const Number limit = friction * push;
        const Number squared = stopping.squaredNorm();
        return squared <= limit * limit ? stopping : limit / rootOf(squared) * stopping;
    }

    Number stiffness = {}; ///< times the step
    Number mass = {};
    Number opening = {};
    Number friction = {};
};

template <class Number> struct BodyOf {
    SplitOf<Number> velocity;
    SplitOf<Number> rim; ///< radius × spin
    Number mobility;
    Number height;          ///< above the slate
    SpringOf<Number> slate; ///< for a unit of mass
    SplitOf<Number> shift
        = {pairOf(Number(), Number()), Number()}; ///< since the hit began; a lone ball does not keep it

    [[nodiscard]] Number energy() const { return (velocity.squaredNorm() / 2 + rim.squaredNorm() / 5) / mobility; }

    /// At the surface point in unit `direction` from the centre.
    void take(const SplitOf<Number> &direction, const SplitOf<Number> &impulse)
    {
        velocity += mobility * impulse;
        rim += 2.5 * mobility * direction.cross(impulse);
    }

    /// Against something fixed. Returns the push.
    Number press(const SpringOf<Number> &spring, const SplitOf<Number> &normal, const Number &depth)
    {
        const Number closing = velocity.dot(normal);
        const Number push = spring.push(depth, closing);
        const SplitOf<Number> slip = velocity - closing * normal + rim.cross(normal);
        take(normal, -push * normal - spring.drag(2.0 / 7 * spring.mass * slip, push));
        return push;
    }

    /// The same against the slate, which nearly every stroke presses, at half the cost. Returns whether it pushed.
    auto pressSlate(const TiltOf<Number> &tilt)
    {
        const auto isIn = height < -leastDepth;
        if (!isAny(isIn))
            return isIn;
        const Number push = slate.push(isIn ? -height : Number(), -tilt.riseOf(velocity));
        const PairOf<Number> slip = tilt.byVelocity.cwiseProduct(velocity.xy)
                                    + tilt.byRim.cwiseProduct(rim.xy.reverse())
                                    + tilt.cosine * pairOf(rim.z, velocity.z);
        // With no slip the second is NaN, and the comparison then takes the first.
        const PairOf<Number> drag
            = lesserOf(Number() + 2.0 / 7, overRoot(slate.friction * push, slip.squaredNorm())) * slip;
        const PairOf<Number> turn = 2.5 * drag;
        velocity += push * tilt.up - SplitOf<Number>{tilt.byVelocity.cwiseProduct(drag), tilt.cosine * drag.y()};
        rim -= {tilt.byRim.cwiseProduct(turn).reverse(), tilt.cosine * turn.x()};
        return push > 0;
    }
};

/// The end of the cue: heavy along its axis, and light across it.
template <class Number> struct CueEndOf {
    SplitOf<Number> toBall; ///< from the centre of the tip's dome to that of the struck ball
    SplitOf<Number> velocity;
    Number alongMobility;
    Number acrossMobility;

    void giveUp(const SplitOf<Number> &impulse)
    {
        velocity -= {acrossMobility * impulse.xy, alongMobility * impulse.z};
    }

    [[nodiscard]] Number energy() const
    {
        return (velocity.z * velocity.z / alongMobility + velocity.xy.squaredNorm() / acrossMobility) / 2;
    }
};

/// The cue's end and its contact with the struck ball, with a tally of what that contact has done.
template <class Number> struct CueingOf {
    CueEndOf<Number> end;
    SpringOf<Number> tip;
    Number reach;  ///< between the centres of the tip and the ball as they touch
    Number lowest; ///< where the cloth stops the dome's centre, in the terms of the ball's `height`

    Number mobility; ///< of the two surfaces across each other, if the push is square to the cue
    Number yielding = 1 / mobility;
    Number less = end.acrossMobility - end.alongMobility;
    Number grip = tip.friction * mobility;

    Number steps = {}; ///< in which the tip pressed
    Number push = {};
    Number slippingPush = {};
    Number clothPush = {};

    /// Moves the end on through a step, and has it press. Returns whether it did, or is still closing on the ball.
    auto advance(BodyOf<Number> &ball, const TiltOf<Number> &tilt, const Number &step)
    {
        const SplitOf<Number> relative = end.velocity - ball.velocity;
        end.toBall -= step * relative;
        const Number squared = end.toBall.squaredNorm();
        const auto isPressed = squared < reach * reach;
        const auto goesOn = isPressed || relative.dot(end.toBall) > 0;
        if (isAny(isPressed)) {
            pressBall(ball, relative, squared, isPressed ? reach - rootOf(squared) : Number());
            steps = isPressed ? steps + 1 : steps;
        }
        if (const Number depth = lowest - ball.height + tilt.riseOf(end.toBall); isAny(depth > 0)) [[unlikely]]
            pressCloth(greaterOf(depth, Number()), tilt);
        return goesOn;
    }

private:
    void pressBall(BodyOf<Number> &ball, const SplitOf<Number> &relative, const Number &squaredDistance,
                   const Number &depth)
    {
        const SplitOf<Number> normal = overRoot(1.0, squaredDistance) * end.toBall;
        const Number closing = relative.dot(normal);
        const Number pushed = tip.push(depth, closing);

        // The tip gives less along the cue than across it. So a push that is not along the cue makes it slip, and what
        // stops the slip does not lie along the slip.
        const Number aslant = 1 - normal.z * normal.z;
        const SplitOf<Number> slip = relative - closing * normal + ball.rim.cross(normal);
        const Number stiffer = less / (mobility - less * aslant) * (slip.z + mobility * normal.z * pushed);
        // What stops the slip, times the mobility.
        const SplitOf<Number> stopping{slip.xy - stiffer * normal.z * normal.xy, slip.z + stiffer * aslant};

        Number share = yielding;
        const Number limit = grip * pushed;
        const Number squared = stopping.squaredNorm();
        if (const auto slips = squared > limit * limit; isAny(slips)) {
            share = slips ? share * (limit / rootOf(squared)) : share;
            slippingPush = slips ? slippingPush + pushed : slippingPush;
        }
        const SplitOf<Number> impulse = pushed * normal + share * stopping;
        end.giveUp(impulse);
        ball.velocity += ball.mobility * impulse;
        ball.rim += 2.5 * ball.mobility * share * stopping.cross(normal);
        push += pushed;
    }

    void pressCloth(const Number &depth, const TiltOf<Number> &tilt)
    {
        SpringOf<Number> cloth = tip;
        cloth.mass = 1 / end.acrossMobility;
        const Number pushed = cloth.push(depth, -tilt.riseOf(end.velocity));
        end.giveUp(-pushed * tilt.up);
        clothPush += pushed;
    }
};

using Tilt = TiltOf<double>;
using Spring = SpringOf<double>;
using Body = BodyOf<double>;
using CueEnd = CueEndOf<double>;
using Cueing = CueingOf<double>;

[[nodiscard]] inline Tilt tiltAt(double elevation)
{
    return {std::cos(elevation), std::sin(elevation)};
}

[[nodiscard]] inline Spring springOf(double contactTime, double reducedMass, const ContactLaw &law, double step)
{
    return {hertzStiffness(contactTime) * reducedMass * step, reducedMass, law.restitution * law.restitution,
            law.friction};
}

} // namespace baize
