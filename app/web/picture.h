#pragma once

#include "core/json.h"
#include "match/history.h"

// What a page is given to draw, so that it needs no rules and no physics. page/types.js has the shapes.
namespace baize::web {

/// Rounds to so many decimal places, since most of a page's weight would otherwise be digits that nobody can see.
[[nodiscard]] double rounded(double value, int places);
[[nodiscard]] Json pointToJson(const Vec3 &point);
[[nodiscard]] Json pointsToJson(std::span<const Vec3> points);
[[nodiscard]] std::string colourToText(std::uint32_t colour);

[[nodiscard]] Json tableOf(const Layout &layout);
[[nodiscard]] Json ballsOf(const Layout &layout);

/// The scoreboard, the ruling and the balls after a step. `before` is null for a first step.
[[nodiscard]] Json boardOf(const MatchSetup &setup, const MatchStep &step, const MatchStep *before);

} // namespace baize::web
