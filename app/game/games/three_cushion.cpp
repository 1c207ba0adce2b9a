#include "game/game.h"
#include "game/table_marks.h"

// Follows the UMB's rules. The starter plays the white, and the other player the yellow.
namespace baize::games {
namespace {

class ThreeCushion final : public Game {
public:
    [[nodiscard]] Info info() const override
    {
        return {.id = "three-cushion",
                .title = PHRASE("Games", "Three-cushion"),
                .summary = PHRASE("Games", "No pockets. Hit both balls, with three cushions before the second."),
                .table = TableKind::Carom,
                .balls = caromBalls(),
                .scoring = Scoring::Points,
                .usualRace = 5,
                .rank = 4};
    }

    [[nodiscard]] Rack rackUp(const TablePreset &table, std::uint64_t seed, std::size_t breaker) const override
    {
        Rack rack{emptyLayout(table), seed, breaker, breaker, true, Hand::Side};
        const TableGeometry &geometry = rack.layout.table.geometry();
        rack.layout.add(caromBalls()[white], headSpot(geometry) - Vec3(0, caromSideSpot, 0));
        rack.layout.add(caromBalls()[yellow], headSpot(geometry));
        rack.layout.add(caromBalls()[red], footSpot(geometry));
        return rack;
    }

    [[nodiscard]] BreakStyle breakStyle(const Rack &) const override { return BreakStyle::Soft; }

    [[nodiscard]] Turn turn(const Rack &rack) const override
    {
        Turn turn{ballOf(rack, rack.turn), {red}, Statement{rack.isBreak ? Code::OnRedDirectly : Code::OnBothBalls}};
        if (!rack.isBreak)
            turn.ballsOn.push_back(ballOf(rack, rack.opponent()));
        for (const std::size_t player : {0U, 1U})
            turn.notes.at(player) = Statement{ballOf(rack, player) == white ? Code::PlaysWhite : Code::PlaysYellow};
        return turn;
    }

    [[nodiscard]] Verdict judge(const Rack &rack, const Call &, const ShotRecord &shot, int raceTo) const override
    {
        Verdict verdict{afterShot(rack, shot)};
        Rack &next = verdict.rack;
        const auto hits = shot.cueHits();
        const auto second
            = std::ranges::find_if(hits, [&](const Fact &hit) { return hit.other != hits.front().other; });
        const auto counts = [&](const Fact &fact) {
            return fact.ball == shot.cueBall && second != hits.end() && fact.time < second->time - sameInstant;
        };
        const auto cushions = static_cast<int>(std::ranges::count_if(shot.all(Fact::Kind::Cushion), counts));
        const auto foul = findFoul(rack, shot);
        verdict.isFoul = foul.has_value();
        if (foul)
            verdict.event = foul->event;
        else if (second != hits.end())
            verdict.event = second->event;

        if (!verdict.isFoul && cushions >= 3) {
            const bool wins = ++next.points.at(rack.turn) >= raceTo;
            next.winner = wins ? std::optional(rack.turn) : std::nullopt;
            verdict.ruling = {{.code = Code::Point, .numbers = {cushions}},
                              {wins ? Code::ReachesTarget : Code::PlaysOn, rack.turn}};
        } else {
            next.turn = rack.opponent();
            Statement why{.code = Code::TooFewCushions, .numbers = {cushions}};
            if (second == hits.end())
                why = {hits.empty() ? Code::NoBallHit : Code::OneBallHit};
            verdict.ruling = {foul ? foul->statedAs(Code::Foul) : why, {Code::ToPlay, next.turn}};
        }

        std::vector<std::size_t> ejected;
        for (const Fact &fact : shot.all(Fact::Kind::Ejection))
            ejected.push_back(fact.ball);
        spotAll(next, ejected);
        if (!next.winner)
            offerSpotting(verdict);
        return verdict;
    }

private:
    static constexpr std::size_t white = 0;
    static constexpr std::size_t yellow = 1;
    static constexpr std::size_t red = 2;

    static std::size_t ballOf(const Rack &rack, std::size_t player) { return player == rack.breaker ? white : yellow; }

    static std::optional<Foul> findFoul(const Rack &rack, const ShotRecord &shot)
    {
        if (shot.cueBall != ballOf(rack, rack.turn))
            return Foul{Code::WrongCueBall};
        if (const auto ejected = shot.all(Fact::Kind::Ejection); !ejected.empty())
            return Foul{Code::OffTableAndSpotted, {rack.layout.labels[ejected.front().ball]}, ejected.front().event};
        if (const auto onFrame = shot.all(Fact::Kind::Frame); !onFrame.empty())
            return Foul{Code::OnFrame, {rack.layout.labels[onFrame.front().ball]}, onFrame.front().event};
        constexpr double atOnce = 20 * sameInstant;
        const auto hits = shot.cueHits();
        if (!hits.empty() && hits.front().time < atOnce
            && contains(touching(rack.layout, shot.cueBall), hits.front().other))
            return Foul{Code::IntoFrozenBall, {}, hits.front().event};
        if (const auto lean = shot.first(Fact::Kind::SameCushion, shot.cueBall); lean && lean->time < atOnce)
            return Foul{Code::IntoFrozenCushion, {}, lean->event};
        if (const auto again = shot.first(Fact::Kind::DoubleHit, shot.cueBall))
            return Foul{Code::DoubleHit, {}, again->event};
        const auto cushion = shot.first(Fact::Kind::Cushion, shot.cueBall);
        if (rack.isBreak
            && (hits.empty() || hits.front().other != red || (cushion && cushion->time < hits.front().time)))
            return Foul{Code::WrongBallOnBreak};
        return std::nullopt;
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

    static void offerSpotting(Verdict &verdict)
    {
        const std::size_t cue = ballOf(verdict.rack, verdict.rack.turn);
        auto frozen = touching(verdict.rack.layout, cue);
        if (frozen.empty())
            return;
        verdict.ruling.push_back({.code = Code::FrozenTo, .balls = verdict.rack.layout.labelsOf(frozen)});
        frozen.push_back(cue);
        Rack spotted = verdict.rack;
        spotAll(spotted, frozen);
        verdict.options = {{{Code::PlayAway}, verdict.rack, {{Code::MustPlayAway, spotted.turn}}},
                           {{Code::SpotFrozen}, spotted, {{Code::FrozenSpotted}, {Code::ToPlay, spotted.turn}}}};
    }
};

} // namespace

const Game &three_cushion()
{
    static const ThreeCushion game;
    return game;
}

} // namespace baize::games
