#include "game/ball_names.h"
#include "game/pool.h"
#include "game/table_marks.h"

#include <fmt/format.h>

namespace baize::games {
namespace {

class NineBall final : public Game {
public:
    [[nodiscard]] Info info() const override
    {
        return {"9-ball", "9-ball", "Hit the lowest ball first. Whoever pots the 9 wins.", TableKind::Pool, "rack",
                3,        2};
    }

    [[nodiscard]] Rack rackUp(const TablePreset &table, std::uint64_t seed, std::size_t breaker) const override
    {
        std::vector<std::string> ids{"1", "2", "3", "4", "5", "6", "7", "8", "9"};
        shuffle(std::span(ids).subspan(1), seed);
        std::swap(ids[4], *std::ranges::find(ids, "9"));
        const Vec3 apex
            = footSpot(presetTable(table).geometry()) - Vec3(2 * std::numbers::sqrt3 * table.ball.radius, 0, 0);
        return pool::rackUp(table, ids, std::array{1, 2, 3, 2, 1}, apex, seed, breaker);
    }

    [[nodiscard]] Turn turn(const Rack &rack) const override
    {
        const std::size_t lowest = lowestIn(rack);
        Turn turn{
            pool::cueBall, {lowest}, rack.isBreak ? "Break on the 1" : capitalised(describe(rack.layout, lowest))};
        if (rack.recall("push_out") != 0)
            turn.declaration = "Push out";
        for (const std::size_t player : {0U, 1U}) {
            if (const int fouls = rack.recall(foulsOf(player)); fouls > 0)
                turn.notes.at(player) = fouls == 1 ? "1 foul" : fmt::format("{} fouls in a row", fouls);
        }
        return turn;
    }

    [[nodiscard]] Verdict judge(const Rack &rack, const Call &call, const ShotRecord &shot,
                                const Players &players) const override
    {
        const bool isPushOut = call.declared && rack.recall("push_out") != 0;
        const std::size_t lowest = lowestIn(rack);
        auto foul = pool::lostBallFoul(rack, shot);
        if (!foul && !isPushOut)
            foul = pool::contactFoul(rack, shot, std::array{lowest}, describe(rack.layout, lowest));
        if (!foul && rack.isBreak && !pool::isOpenBreak(shot))
            foul = {"the break potted nothing and drove fewer than four balls to a rail", std::nullopt};

        Verdict verdict{afterShot(rack, shot)};
        Rack &next = verdict.rack;
        next.memory["push_out"] = rack.isBreak && !foul ? 1 : 0;
        next.memory[foulsOf(rack.turn)] = foul ? rack.recall(foulsOf(rack.turn)) + 1 : 0;
        const std::size_t nine = rack.layout.find("9").value_or(0);
        const auto potted = shot.objectBalls(Fact::Kind::Pot);
        const bool isSoftBreak = rack.isBreak && ballsPottedOrPastTheLine(shot) < 3;
        const std::string &shooter = players.names.at(rack.turn);
        if (const auto winning = shot.first(Fact::Kind::Pot, nine); winning && !foul && !isPushOut && !isSoftBreak) {
            next.winner = rack.turn;
            verdict.event = winning->event;
            verdict.ruling = fmt::format("{} pots the 9 and wins the rack.", shooter);
            return verdict;
        }

        const std::string_view spotted = next.layout.isUp(nine) ? "" : " The 9 is spotted.";
        pool::spotOnFoot(next, nine);
        next.turn = foul || isPushOut || isSoftBreak || potted.empty() ? rack.opponent() : rack.turn;
        if (foul) {
            penalise(verdict, *foul, spotted, players);
        } else if (isPushOut || isSoftBreak) {
            verdict.ruling
                = isPushOut
                      ? fmt::format("{} pushes out.{}", shooter, spotted)
                      : fmt::format("A soft break: fewer than three balls were potted or crossed the head string.{}",
                                    spotted);
            Rack taken = next;
            taken.memory["push_out"] = 0;
            Rack handedBack = next;
            handedBack.turn = rack.turn;
            verdict.options = {{"Take the shot", taken, players.names.at(taken.turn) + " takes the shot."},
                               {"Hand it back to " + shooter, handedBack, "Handed back. " + shooter + " to play."}};
        } else if (potted.empty()) {
            verdict.ruling = fmt::format("Nothing potted. {} to play.", players.names.at(next.turn));
        } else {
            verdict.ruling = fmt::format("{} pots {} and plays on.", shooter, describe(rack.layout, potted));
        }
        return verdict;
    }

private:
    static std::string foulsOf(std::size_t player) { return fmt::format("fouls_{}", player); }

    static std::size_t lowestIn(const Rack &rack)
    {
        const auto balls = ballsUp(rack.layout, numberOf);
        return balls.empty() ? 0
                             : std::ranges::min(balls, {}, [&](auto ball) { return numberOf(rack.layout.ids[ball]); });
    }

    static std::size_t ballsPottedOrPastTheLine(const ShotRecord &shot)
    {
        const auto potted = shot.objectBalls(Fact::Kind::Pot);
        auto crossed = shot.objectBalls(Fact::Kind::Crossing);
        std::erase_if(crossed, [&](std::size_t ball) { return contains(potted, ball); });
        return potted.size() + crossed.size();
    }

    /// The turn has already passed.
    static void penalise(Verdict &verdict, const pool::Foul &foul, std::string_view spotted, const Players &players)
    {
        Rack &next = verdict.rack;
        const std::string &offender = players.names.at(next.opponent());
        const std::string &opponent = players.names.at(next.turn);
        const int fouls = next.recall(foulsOf(next.opponent()));
        verdict.isFoul = true;
        verdict.event = foul.event;
        if (fouls >= 3) {
            next.winner = next.turn;
            verdict.ruling
                = fmt::format("Foul: {}. That is three in a row, so {} wins the rack.", foul.reason, opponent);
            return;
        }
        pool::giveBallInHand(next, Hand::Anywhere);
        verdict.ruling = fmt::format("Foul: {}.{} {} has ball in hand.", foul.reason, spotted, opponent);
        if (fouls == 2)
            verdict.ruling += fmt::format(" {} is on two fouls: a third loses the rack.", offender);
    }
};

} // namespace

const Game &nine_ball()
{
    static const NineBall game;
    return game;
}

} // namespace baize::games
