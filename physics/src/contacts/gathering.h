#pragma once

#include "search/schedule.h"

namespace baize {

/// The balls that one impact can reach, and the links between them. Members are counted from zero.
class Gathering {
public:
    void reset(std::size_t ballCount) { m_memberOf.resize(ballCount, outside); }

    /// Whether one of an event's balls has any ball from outside the event within `reach`. Most have none, and this is
    /// far cheaper than gathering to find that out.
    [[nodiscard]] static bool reachesOthers(const Schedule &schedule, const Schedule::Next &event, const Ball &ball,
                                            double reach);

    /// Starts from the event's one ball, or from its two, which are then the first link. Of more than `most` balls,
    /// it takes those that are the fewest links away.
    void gather(const Schedule &schedule, const Schedule::Next &event, double reach, std::size_t most = outside);

    /// Links each member to the cushions within `reach` of it.
    void linkCushions(const Boundary &boundary, double reach);

    /// Takes a model's `metAt`, and appends the links that carried force to `pairs` in the order they met.
    void notePressed(std::vector<BallPair> &pairs);

    std::vector<std::size_t> indices; ///< by member: its index in the shot
    std::vector<Ball> balls;
    std::vector<ClusterLink> links;
    std::vector<BallState> states;    ///< for the model's answer
    std::vector<double> metAt;        ///< likewise, by link
    std::vector<std::size_t> pressed; ///< links, in the order they met
    std::vector<bool> wasPressed;     ///< by member
    std::vector<CushionLink> cushions;
    std::vector<CushionTouch> touches; ///< by cushion link: what to record if it is pressed
    std::vector<double> cushionMetAt;  ///< for the model's answer, by cushion link

private:
    static constexpr std::size_t outside = std::numeric_limits<std::size_t>::max();

    void join(std::size_t index, const Ball &ball);
    void link(std::size_t first, std::size_t second);

    std::vector<std::size_t> m_memberOf; ///< by ball of the shot; all are outside between gatherings
};

} // namespace baize
