#include "game/ball_names.h"
#include "game/game.h"
#include "game/table_marks.h"

#include <fmt/format.h>

// Follows the UMB's rules. The starter plays the white, and the other player the yellow.
namespace baize::games {
namespace {

class ThreeCushion final : public Game {
public:
    [[nodiscard]] Info info() const override
    {
        return {"three-cushion",
                "Three-cushion",
                "No pockets. Hit both balls, with three cushions before the second.",
                TableKind::Carom,
                "point",
                5,
                4};
    }

    [[nodiscard]] Rack rackUp(const TablePreset &table, std::uint64_t seed, std::size_t breaker) const override
    {
        Rack rack{emptyLayout(table), seed, breaker, breaker};
        const TableGeometry &geometry = rack.layout.table.geometry();
        rack.layout.add("white", headSpot(geometry) - Vec3(0, caromSideSpot, 0));
        rack.layout.add("yellow", headSpot(geometry));
        rack.layout.add("red", footSpot(geometry));
        return rack;
    }

    [[nodiscard]] Turn turn(const Rack &rack) const override
    {
        Turn turn{ballOf(rack, rack.turn), {red}, rack.isBreak ? "The red, directly" : "Both balls"};
        if (!rack.isBreak)
            turn.ballsOn.push_back(ballOf(rack, rack.opponent()));
        for (const std::size_t player : {0U, 1U})
            turn.notes.at(player) = capitalised(rack.layout.ids[ballOf(rack, player)]) + " ball";
        return turn;
    }

    [[nodiscard]] Verdict judge(const Rack &rack, const Call &, const ShotRecord &shot,
                                const Players &players) const override
    {
        Verdict verdict{afterShot(rack, shot)};
        Rack &next = verdict.rack;
        const auto hits = shot.cueHits();
        const auto second
            = std::ranges::find_if(hits, [&](const Fact &hit) { return hit.other != hits.front().other; });
        const auto cushions = std::ranges::count_if(shot.all(Fact::Kind::Cushion), [&](const Fact &fact) {
            return fact.ball == shot.cueBall && second != hits.end() && fact.time < second->time - sameInstant;
        });
        const std::string foul = foulIn(rack, shot, verdict.event);
        verdict.isFoul = !foul.empty();
        if (!verdict.isFoul && second != hits.end())
            verdict.event = second->event;

        if (!verdict.isFoul && cushions >= 3) {
            const bool wins = ++next.points.at(rack.turn) >= players.raceTo;
            next.winner = wins ? std::optional(rack.turn) : std::nullopt;
            verdict.ruling = fmt::format("A point, off {} cushions. {} {}.", cushions, players.names.at(rack.turn),
                                         wins ? "reaches the target" : "plays on");
        } else {
            next.turn = rack.opponent();
            std::string reason = fmt::format("No point: {} of three cushions before the second ball", cushions);
            if (second == hits.end())
                reason = hits.empty() ? "No point: no ball was hit" : "No point: only one ball was hit";
            verdict.ruling = fmt::format("{}. {} to play.", verdict.isFoul ? "Foul: " + foul : reason,
                                         players.names.at(next.turn));
        }

        std::vector<std::size_t> ejected;
        for (const Fact &fact : shot.all(Fact::Kind::Ejection))
            ejected.push_back(fact.ball);
        spotAll(next, ejected);
        if (!next.winner)
            offerSpotting(verdict, players.names.at(next.turn));
        return verdict;
    }

private:
    static constexpr std::size_t red = 2;

    static std::size_t ballOf(const Rack &rack, std::size_t player) { return player == rack.breaker ? 0 : 1; }

    /// Empty when there is none.
    static std::string foulIn(const Rack &rack, const ShotRecord &shot, std::optional<std::size_t> &event)
    {
        const auto blame = [&](const Fact &fact, std::string reason) {
            event = fact.event;
            return reason;
        };
        if (shot.cueBall != ballOf(rack, rack.turn))
            return "the wrong cue ball was struck";
        if (const auto ejected = shot.all(Fact::Kind::Ejection); !ejected.empty())
            return blame(ejected.front(),
                         describe(rack.layout, ejected.front().ball) + " left the table and is spotted");
        constexpr double atOnce = 20 * sameInstant;
        const auto hits = shot.cueHits();
        if (!hits.empty() && hits.front().time < atOnce
            && contains(touching(rack.layout, shot.cueBall), hits.front().other))
            return blame(hits.front(), "the cue ball was played into a ball that it was frozen to");
        if (const auto lean = shot.first(Fact::Kind::SameCushion, shot.cueBall); lean && lean->time < atOnce)
            return blame(*lean, "the cue ball was played into the cushion that it was frozen to");
        const auto cushion = shot.first(Fact::Kind::Cushion, shot.cueBall);
        if (rack.isBreak
            && (hits.empty() || hits.front().other != red || (cushion && cushion->time < hits.front().time)))
            return "the break must hit the red directly";
        return {};
    }

    /// Red on the foot spot, the next shooter's ball on the head spot, the other in the centre. A ball whose
    /// spot is blocked takes the blocker's.
    static void spotAll(Rack &rack, std::span<const std::size_t> balls)
    {
        Layout &layout = rack.layout;
        const auto homeOf = [&](std::size_t ball) {
            const TableGeometry &table = layout.table.geometry();
            if (ball == red)
                return footSpot(table);
            return ball == ballOf(rack, rack.turn) ? headSpot(table) : centreSpot(table);
        };
        for (const std::size_t ball : balls)
            layout.balls[ball].state.motion = Motion::OffTable;
        for (const std::size_t ball : balls) {
            Vec3 home = homeOf(ball);
            for (int tries = 0; tries < 2; ++tries) {
                layout.place(ball, home);
                if (const auto blockers = touching(layout, ball); !blockers.empty())
                    home = homeOf(blockers.front());
            }
            spot(layout, ball, home, 2 * frozenWithin);
        }
    }

    static void offerSpotting(Verdict &verdict, const std::string &shooter)
    {
        const std::size_t cue = ballOf(verdict.rack, verdict.rack.turn);
        auto frozen = touching(verdict.rack.layout, cue);
        if (frozen.empty())
            return;
        verdict.ruling += fmt::format(" The cue ball is frozen to {}.", describe(verdict.rack.layout, frozen));
        frozen.push_back(cue);
        Rack spotted = verdict.rack;
        spotAll(spotted, frozen);
        verdict.options
            = {{"Play away from it", verdict.rack, shooter + " must play away from the frozen ball."},
               {"Have the balls spotted", spotted, "The frozen balls are spotted. " + shooter + " to play."}};
    }
};

} // namespace

const Game &three_cushion()
{
    static const ThreeCushion game;
    return game;
}

} // namespace baize::games
