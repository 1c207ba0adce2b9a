#pragma once

#include "obstacles.h"
#include "skill.h"

namespace baize::ai {

/// A shot as a player sees it before choosing speed and spin.
struct Idea {
    enum class Kind : std::uint8_t {
        Pot,
        Bank,        ///< the object ball goes off a cushion
        Combination, ///< the object ball drives another ball in
        Kick,        ///< the cue ball goes off a cushion first
        Contact,     ///< the object ball is only hit: a safety, a break, or the first ball of a carom
        Jump,        ///< the cue ball jumps over what hides the object ball
        Curve,       ///< the cue ball curves round what hides the object ball
        BreakOff,    ///< a back corner of the rack is clipped, with running side
        Lag,
    };

    Kind kind;
    std::size_t ball; ///< the ball to hit first
    Vec3 send;        ///< the unit vector along which the first ball should leave, or the cue ball for a kick
    double chance;    ///< a pot's chance by geometry alone; for any other idea, how much it is worth trying
    std::size_t potted = 0;
    std::optional<std::size_t> pocket = {};
};

/// Returns how far the first ball of a pot has to go to the next thing that it is meant to meet. For a bank that is a
/// rough figure.
[[nodiscard]] inline double runOf(const Layout &layout, const Idea &pot)
{
    const Vec3 &next = pot.kind == Idea::Kind::Combination ? layout.position(pot.potted)
                                                           : layout.table.geometry().pockets[*pot.pocket].center;
    return (next - layout.position(pot.ball)).head<2>().norm();
}

/// Finds shots by geometry, for a player of some skill. A player who plans also sees how narrowly a line passes a ball.
class ShotFinder {
public:
    /// With ball in hand, pots are judged from the best place for each.
    ShotFinder(const Rack &rack, const Turn &turn, double scatter, bool seesGaps);
    ShotFinder(const Rack &rack, const Turn &turn, const Skill &skill)
        : ShotFinder(rack, turn, skill.scatter(), skill.plans)
    {
    }

    /// The chance of a ball's likeliest straight pot, from where the cue ball is now and from the best place for it.
    struct Prospect {
        double now = 0;
        double atBest = 0;
    };

    /// From now on, this ball is in nobody's way.
    void takeOff(std::size_t ball);

    [[nodiscard]] Prospect prospectOf(std::size_t ball) const;

    /// Returns the chance of the ball's likeliest straight pot from where the cue ball is now.
    [[nodiscard]] double chanceNow(std::size_t ball) const;

    /// Returns the chance of the ball's likeliest straight pot from the best place for the cue ball.
    [[nodiscard]] double chanceAtBest(std::size_t ball) const;

    /// Measures, from 0 to 1, how much of the cloth round a ball offers an easy pot of it.
    [[nodiscard]] double roomFor(std::size_t ball) const;

    /// The chance of potting `next` from where a stop shot on `ball` leaves the cue ball.
    [[nodiscard]] double linkBetween(std::size_t ball, std::size_t next) const;

    /// Measures, from 0 to 1, how well a pot of this ball would send the cue ball on to a point. The pot is played from
    /// where the cue ball is, or from the best place if `isFromAnywhere`.
    [[nodiscard]] double caromTowards(std::size_t ball, const Vec3 &point, bool isFromAnywhere) const;

    /// Returns a break-off for each back corner of the balls on.
    [[nodiscard]] std::vector<Idea> breakOffs() const;

    /// Returns the pots, banks and combinations, with the likeliest first.
    [[nodiscard]] std::vector<Idea> attacks() const;

    /// Every way to reach a ball on, straight or off one cushion, and over or round whatever hides them all.
    [[nodiscard]] std::vector<Idea> contacts() const;

    /// Whether any ball on can be hit straight.
    [[nodiscard]] bool seesBallOn() const;

    /// Where the cue ball's centre is when it sends a ball along a unit vector.
    [[nodiscard]] Vec3 ghostFor(std::size_t ball, const Vec3 &send) const;

private:
    /// A ball's way into a pocket, and by how many radians it may stray.
    struct Line {
        Vec3 target;
        Vec3 send;
        double length;
        double tolerance;
    };

    [[nodiscard]] std::optional<Line> lineTo(const Vec3 &from, std::size_t pocket) const;
    [[nodiscard]] const std::optional<Line> &clearLine(std::size_t ball, std::size_t pocket) const;
    [[nodiscard]] std::optional<Line> findClearLine(std::size_t ball, std::size_t pocket) const;
    [[nodiscard]] double roomBehind(std::size_t ball, const Line &line) const;
    [[nodiscard]] bool isClear(const Vec3 &from, const Vec3 &to, std::size_t mover, std::size_t target) const;
    [[nodiscard]] double chanceOf(std::size_t ball, const Vec3 &send, double tolerance, bool isInHand) const;
    [[nodiscard]] double chanceFrom(const Vec3 &from, double range, std::size_t ball, const Vec3 &send,
                                    double tolerance) const;
    [[nodiscard]] bool isOnBed(const Vec3 &ghost) const;
    [[nodiscard]] double strayOver(double range, double fullness) const;
    [[nodiscard]] Vec3 mirrored(Vec3 point, int side) const;
    void addBanks(std::size_t ball, std::size_t pocket, std::vector<Idea> &ideas) const;
    void addCombinations(std::size_t ball, std::size_t pocket, const Line &line, std::vector<Idea> &ideas) const;

    const Layout &m_layout;
    const TableGeometry &m_table;
    const Turn &m_turn;
    std::vector<std::size_t> m_ballsOn; ///< only the nearest balls on, if there are very many
    Obstacles m_obstacles;
    /// The clear lines of the ball that was last asked about, by pocket, since most questions come back to it.
    struct Known {
        std::optional<std::size_t> ball;
        std::optional<Line> line;
    };
    mutable std::vector<Known> m_known;
    Vec3 m_cue;
    double m_radius; ///< the radius of an object ball
    double m_scatter;
    bool m_seesGaps;
    bool m_isInHand;
    Hand m_hand;
};

} // namespace baize::ai
