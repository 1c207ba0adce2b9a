#pragma once

#include "bout.h"
#include "coach/review.h"

// Matches of one stroke, for the coach to judge.
namespace baize::test {

/// A position of 9-ball, in which the 9 lies straight on to a corner, 40 cm from it.
[[nodiscard]] Bout easyNine();
/// The same pot in 8-ball, on the 1.
[[nodiscard]] Bout easySolid();

/// The match after one stroke, between two people who are rated as team captains.
[[nodiscard]] MatchHistory afterShot(Bout bout, const action::Shoot &shoot);
[[nodiscard]] coach::ShotReview reviewedShot(const Bout &bout, const Stroke &stroke, const Call &call = {});

} // namespace baize::test
