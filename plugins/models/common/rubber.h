#pragma once

#include <baize/plugin/model.h>

namespace baize {

/// What rubber under cloth adds to a pair of springs. Each addition can only take energy away.
struct Rubber {
    explicit Rubber(const Parameters &parameters);

    /// Returns the normal with some of its tilt taken out by the wrap. `share`, from 0 to 1, is how much of the wrap
    /// applies.
    [[nodiscard]] Vec3 wrapped(const Vec3 &normal, double share) const;

    [[nodiscard]] ContactLaw lawFor(const ContactVelocity &velocity, const Constants &constants) const;

    /// The contact is a patch, so its push resists spin as well.
    void resistSpin(BallState &state, const Vec3 &normal, double closing, double restitution, double radius) const;

    double omega;
    double fade;
    double fadeSpeed;
    double wrap;
    double slipGrip;
    double gripFade;
    double rollDrag;
    double twistDrag;
};

} // namespace baize
