#pragma once

#include <baize/plugin/model.h>

namespace baize {

/// An instantaneous impulse along the cue at one point, with squirt (Alciatore, TP ).
class PointStrike : public CueStrikeModel {
public:
    explicit PointStrike(const Parameters &parameters);

    [[nodiscard]] BallState strike(const Ball &ball, const CueContact &contact) const override;

private:
    double m_tipRestitution;
    double m_englishThrottle;
    double m_squirtThrottle;
};

} // namespace baize
