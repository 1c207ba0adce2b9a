#pragma once

#include "pool.h"

namespace baize {

/// What 9-ball and 10-ball share: the lowest ball first, the push-out, three fouls, and a highest ball that wins or
/// else is spotted. The memory holds `push_out` while one may be played.
class RotationGame : public Game {
public:
    [[nodiscard]] BreakStyle breakStyle(const Rack &) const final { return BreakStyle::Hard; }
    [[nodiscard]] std::vector<std::vector<std::size_t>> clearances(const Rack &rack) const final;
    [[nodiscard]] std::vector<std::size_t> essentialBalls(const Rack &rack) const final { return {highestIn(rack)}; }
    [[nodiscard]] Turn turn(const Rack &rack) const override;
    [[nodiscard]] Verdict judge(const Rack &rack, const Call &call, const ShotRecord &shot, int) const final;

protected:
    /// The set's object balls, with the 1 first, the highest fifth, and the rest in any order.
    [[nodiscard]] std::vector<BallLabel> rackingOrder(std::uint64_t seed) const;

    [[nodiscard]] static std::size_t highestIn(const Rack &rack);

    /// Passes the turn, and lets the incoming player hand it back.
    static void offerTheShot(Verdict &verdict);

    /// Judges a shot that is neither a foul nor a push-out. It says what happened, and who wins or plays next.
    virtual void judgeFairShot(const Rack &rack, const Call &call, const ShotRecord &shot, Verdict &verdict) const = 0;
};

} // namespace baize
