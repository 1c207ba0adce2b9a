#include "game/ball_names.h"
#include "game/pool.h"
#include "game/table_marks.h"

#include <fmt/format.h>

namespace baize::games {
namespace {

class EightBall final : public Game {
public:
    [[nodiscard]] Info info() const override
    {
        return {
            "8-ball", "8-ball", "Pot your solids or stripes, then the 8. Shots are called.", TableKind::Pool, "rack",
            3,        1};
    }

    [[nodiscard]] Rack rackUp(const TablePreset &table, std::uint64_t seed, std::size_t breaker) const override
    {
        std::vector<std::string> ids;
        for (int number = 1; number <= 15; ++number)
            ids.push_back(std::to_string(number));
        shuffle(ids, seed);
        // The 8 goes in the middle of the third row, and the rear corners come from different groups.
        std::swap(ids[4], *std::ranges::find(ids, "8"));
        if (groupOf(ids[10]) == groupOf(ids[14]))
            std::swap(ids[14], *std::ranges::find(ids, otherThan(groupOf(ids[10])), groupOf));
        return pool::rackUp(table, ids, std::array{1, 2, 3, 4, 5}, footSpot(presetTable(table).geometry()), seed,
                            breaker);
    }

    [[nodiscard]] Turn turn(const Rack &rack) const override
    {
        Turn turn{pool::cueBall};
        const Group own = groupFor(rack, rack.turn);
        if (own == Open) {
            turn.ballsOn = ballsUp(rack.layout, [](const auto &id) { return groupOf(id) != Open; });
            if (rack.isBreak || left(rack, Solids).empty() || left(rack, Stripes).empty())
                turn.ballsOn.push_back(eightIn(rack));
            turn.aim = rack.isBreak ? "Break" : "Open table";
        } else {
            turn.ballsOn = left(rack, own).empty() ? std::vector{eightIn(rack)} : left(rack, own);
            turn.aim = left(rack, own).empty() ? "The 8" : capitalised(nameOf(own));
            for (const std::size_t player : {0U, 1U}) {
                const Group group = groupFor(rack, player);
                const std::size_t count = left(rack, group).size();
                turn.notes.at(player)
                    = count == 0 ? "On the 8" : fmt::format("{}, {} left", capitalised(nameOf(group)), count);
            }
        }
        if (!rack.isBreak) {
            turn.callable = turn.ballsOn;
            turn.callsPocket = true;
            turn.declaration = "Safety";
        }
        return turn;
    }

    [[nodiscard]] Verdict judge(const Rack &rack, const Call &call, const ShotRecord &shot,
                                const Players &players) const override
    {
        if (rack.isBreak)
            return judgeBreak(rack, shot, players);

        // With the table open, the 8 is on only for a player who claims a cleared group by not calling another ball.
        const std::size_t eight = eightIn(rack);
        std::vector<std::size_t> ballsOn = turn(rack).ballsOn;
        const Group own = groupFor(rack, rack.turn);
        if (own == Open && call.ball && call.ball != eight && !call.declared)
            std::erase(ballsOn, eight);
        const bool isOnEight = contains(ballsOn, eight);
        auto foul = pool::lostBallFoul(rack, shot);
        if (!foul)
            foul = pool::contactFoul(rack, shot, ballsOn, wanted(own, isOnEight));
        const auto pots = shot.all(Fact::Kind::Pot);
        const auto called = std::ranges::find_if(
            pots, [&](const Fact &pot) { return pot.ball == call.ball && pot.other == call.pocket; });
        const bool isMade = called != pots.end() && !call.declared && contains(ballsOn, call.ball);

        Verdict verdict{afterShot(rack, shot), {}, foul.has_value(), foul ? foul->event : std::nullopt};
        const std::string &shooter = players.names.at(rack.turn);
        const std::string &opponent = players.names.at(rack.opponent());
        if (!shot.after.isUp(eight)) {
            const auto potted = shot.first(Fact::Kind::Pot, eight);
            const bool wins = !foul && isMade && call.ball == eight;
            verdict.rack.winner = wins ? rack.turn : rack.opponent();
            verdict.event = potted ? potted->event : verdict.event;
            verdict.ruling
                = wins ? fmt::format("{} pots the 8 as called and wins the rack.", shooter)
                       : fmt::format("{} wins the rack: {}.", opponent, whyLost(potted.has_value(), foul, isOnEight));
        } else if (foul) {
            verdict.rack.turn = rack.opponent();
            pool::giveBallInHand(verdict.rack, Hand::Anywhere);
            verdict.ruling = fmt::format("Foul: {}. {} has ball in hand.", foul->reason, opponent);
        } else if (isMade) {
            const Group taken = groupOf(rack.layout.ids[called->ball]);
            verdict.event = called->event;
            verdict.rack.memory["group"] = rack.turn == 0 ? taken : otherThan(taken);
            verdict.ruling = fmt::format("{} pots {} as called and {}.", shooter, describe(rack.layout, called->ball),
                                         own == Open ? "takes the " + nameOf(taken) : "plays on");
        } else {
            verdict.rack.turn = rack.opponent();
            verdict.ruling = fmt::format("{}. {} to play.", whyTurnEnds(rack, call, shot), opponent);
        }
        return verdict;
    }

private:
    enum Group : std::uint8_t { Open, Solids, Stripes };

    static Group groupOf(const std::string &id)
    {
        const int number = numberOf(id);
        if (number == 0 || number == 8)
            return Open;
        return number < 8 ? Solids : Stripes;
    }

    static Group otherThan(Group group) { return group == Solids ? Stripes : Solids; }
    static std::string nameOf(Group group) { return group == Solids ? "solids" : "stripes"; }
    static std::size_t eightIn(const Rack &rack) { return rack.layout.find("8").value_or(0); }

    static Group groupFor(const Rack &rack, std::size_t player)
    {
        const int first = rack.recall("group");
        if (first != Solids && first != Stripes)
            return Open;
        return (first == Solids) == (player == 0) ? Solids : Stripes;
    }

    static std::vector<std::size_t> left(const Rack &rack, Group group)
    {
        return ballsUp(rack.layout, [&](const auto &id) { return groupOf(id) == group; });
    }

    static std::string wanted(Group own, bool isOnEight)
    {
        if (own == Open)
            return "a solid or a stripe";
        return isOnEight ? "the 8" : "one of the " + nameOf(own);
    }

    static std::string whyLost(bool isPotted, const std::optional<pool::Foul> &foul, bool isOnEight)
    {
        if (!isPotted)
            return "the 8 left the table";
        if (!isOnEight)
            return "the 8 was potted before its group was cleared";
        return foul ? "the 8 was potted on a foul, as " + foul->reason
                    : "the 8 dropped in a pocket that was not called";
    }

    static std::string whyTurnEnds(const Rack &rack, const Call &call, const ShotRecord &shot)
    {
        const auto potted = shot.objectBalls(Fact::Kind::Pot);
        if (call.declared)
            return "A safety";
        if (contains(potted, call.ball))
            return capitalised(describe(rack.layout, call.ball.value_or(0)))
                   + " dropped in a pocket that was not called";
        return potted.empty() ? "Nothing potted"
                              : capitalised(describe(rack.layout, potted)) + " dropped, but not the called ball";
    }

    [[nodiscard]] Verdict judgeBreak(const Rack &rack, const ShotRecord &shot, const Players &players) const
    {
        const std::string &breaker = players.names.at(rack.turn);
        const std::string &opponent = players.names.at(rack.opponent());
        const auto foul = pool::lostBallFoul(rack, shot);
        const auto potted = shot.objectBalls(Fact::Kind::Pot);
        const bool isEightDown = contains(potted, eightIn(rack));
        const bool isOpen = pool::isOpenBreak(shot);

        Verdict verdict{afterShot(rack, shot), {}, foul.has_value(), foul ? foul->event : std::nullopt};
        Rack &next = verdict.rack;
        pool::spotOnFoot(next, eightIn(rack));
        next.turn = foul || potted.empty() ? rack.opponent() : rack.turn;
        if (!foul && isOpen && !isEightDown) {
            verdict.ruling = potted.empty() ? fmt::format("A dry break. {} to play; the table is open.", opponent)
                                            : fmt::format("{} pots {} and plays on; the table is open.", breaker,
                                                          describe(rack.layout, potted));
            return verdict;
        }

        const std::string &chooser = players.names.at(next.turn);
        const auto breakAgain = [&](std::size_t player, const std::string &text) {
            Rack fresh = rackUp(*rack.layout.preset, rack.seed + 1, player);
            verdict.options.push_back(
                {text, std::move(fresh), fmt::format("Racked again. {} to break.", players.names.at(player))});
        };
        if (next.layout.isUp(pool::cueBall) && !(foul && isEightDown)) {
            verdict.options.push_back({isEightDown ? "Spot the 8 and play on" : "Play the balls as they lie", next,
                                       chooser + " plays on; the table is open."});
        }
        if (foul)
            offerKitchen(verdict, chooser);
        if (isEightDown || !isOpen)
            breakAgain(next.turn, "Rack again and break");
        if (!isOpen)
            breakAgain(rack.turn, fmt::format("Make {} break again", breaker));

        std::string reason = foul ? "Foul on the break: " + foul->reason : "";
        if (isEightDown)
            reason += foul ? ", and the 8 dropped" : "The 8 dropped on the break";
        if (!isOpen)
            reason += fmt::format("{} nothing was potted and fewer than four balls reached a rail",
                                  foul ? ";" : "An illegal break:");
        verdict.ruling = reason + ".";
        return verdict;
    }

    void offerKitchen(Verdict &verdict, const std::string &chooser) const
    {
        Rack inHand = verdict.rack;
        pool::giveBallInHand(inHand, Hand::Kitchen);
        const std::string ruling = chooser + " has ball in hand behind the head string.";
        verdict.options.push_back({"Take ball in hand behind the line", inHand, ruling});

        const auto targets = turn(inHand).ballsOn;
        const std::size_t nearest
            = std::ranges::max(targets, {}, [&](auto ball) { return inHand.layout.position(ball).x(); });
        if (inHand.layout.position(nearest).x() < headSpot(inHand.layout.table.geometry()).x()) {
            spot(inHand.layout, nearest, footSpot(inHand.layout.table.geometry()));
            verdict.options.push_back(
                {fmt::format("Take it, and spot {}", describe(inHand.layout, nearest)), inHand, ruling});
        }
    }
};

} // namespace

const Game &eight_ball()
{
    static const EightBall game;
    return game;
}

} // namespace baize::games
