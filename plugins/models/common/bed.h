#pragma once

#include <baize/plugin/model.h>

namespace baize {

/// A slate that may be out of level, under a cloth that may be uneven. The built-in cloths each use a part of it.
struct Bed {
    /// Reads the slopes, which every such cloth has.
    explicit Bed(const Parameters &parameters);

    [[nodiscard]] bool isLevel() const;
    [[nodiscard]] ClothLeg leg(const Ball &ball, const Constants &constants) const;

    Vec3 slope;         ///< the rise for each metre along x and y
    double growth = 0;  ///< s/m: the share by which rolling resistance grows with speed
    double napPull = 0; ///< along x, as a share of the rolling resistance
    double napTurn = 0; ///< the same, across the way of a ball that has full side

private:
    [[nodiscard]] ClothLeg slide(const Ball &ball, const Constants &constants) const;
    [[nodiscard]] ClothLeg roll(const Ball &ball, const Constants &constants) const;
    /// `side` is radius × spin about the vertical.
    [[nodiscard]] Vec3 rollingAcceleration(const Vec3 &velocity, double side, const Constants &constants) const;
};

/// A cloth model that is a Bed.
class BedCloth : public ClothModel {
public:
    explicit BedCloth(const Parameters &parameters)
        : m_bed(parameters)
    {
    }

    [[nodiscard]] ClothLeg leg(const Ball &ball, const ClothContext &context) const final
    {
        return m_bed.leg(ball, context.constants);
    }

    [[nodiscard]] bool isLevel() const final { return m_bed.isLevel(); }

protected:
    Bed m_bed;
};

} // namespace baize
