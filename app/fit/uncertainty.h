#pragma once

#include "track_model.h"

namespace baize::fit {

/// All that a fit reports of a stroke, or the standard error of each figure. Units are SI, and angles are in radians.
struct Figures {
    double speed = 0; ///< the cue's speed; the next four figures are the cue's too
    double direction = 0;
    double elevation = 0;
    double side = 0;
    double height = 0;
    double ballSpeed = 0; ///< as it leaves the tip
    double ballDirection = 0;
    double delay = 0; ///< from the tracked shot's start to the strike
};

[[nodiscard]] Figures figuresOf(TrackModel &model, const Vector &guess);

/// Returns the factor by which the watched samples say less than their weights claim. Where the physics is at fault and
/// not the camera, each miss is much like the one before, so a run of misses tells no more than one does.
[[nodiscard]] double overconfidenceOf(TrackModel &model, const Vector &guess);

/// Another fit to the same samples, under another premise.
struct Rival {
    Figures figures;
    double cost; ///< its sum of squares, over the overconfidence
};

/// Returns the standard errors of the figures of a guess that has been fitted to the model's watched samples. Each
/// error adds what the slopes at the guess leave open to the distance from the guess of the rivals that fit about as
/// well. There must be at least one rival.
[[nodiscard]] Figures uncertaintyOf(TrackModel &model, const Vector &guess, std::span<const Rival> rivals);

} // namespace baize::fit
