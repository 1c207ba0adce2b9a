#pragma once

#include "placing.h"
#include "shot_record.h"

#include <array>
#include <map>

// The rules are pure: a rack and what happened in a shot give a verdict. To add a game, add a file NAME.cpp to
// games/ that defines `const Game &games::NAME()`; the build finds it.
namespace baize {

/// One rack, frame or game, between two shots. Players are 0 and 1.
struct Rack {
    Layout layout;
    std::uint64_t seed = 0;
    std::size_t breaker = 0;
    std::size_t turn = 0;
    bool isBreak = true;
    Hand hand = Hand::None;
    std::array<int, 2> points{};
    std::optional<std::size_t> winner = {};
    std::map<std::string, int> memory = {}; ///< whatever else a game must remember; absent is zero

    [[nodiscard]] std::size_t opponent() const { return 1 - turn; }
    [[nodiscard]] int recall(const std::string &key) const { return memory.contains(key) ? memory.at(key) : 0; }
};

/// What the player declares before a shot.
struct Call {
    std::optional<std::size_t> ball = {}; ///< called or nominated
    std::optional<std::size_t> pocket = {};
    bool declared = false; ///< the Turn's declaration: a safety or a push-out

    bool operator==(const Call &) const = default;
};

/// What the player at the table must and may do.
struct Turn {
    std::size_t cueBall = 0;
    std::vector<std::size_t> ballsOn = {};  ///< may be hit first
    std::string aim = {};                   ///< in a few words: "Stripes", "The 3"
    std::vector<std::size_t> callable = {}; ///< if any, one of these is to be called or nominated
    bool callsPocket = false;
    std::string declaration = {};          ///< what may be declared, if anything
    std::array<std::string, 2> notes = {}; ///< for the scoreboard, by player
};

struct Option {
    std::string text;
    Rack rack;
    std::string ruling; ///< to show once it is chosen
};

struct Verdict {
    Rack rack;
    std::string ruling = {};
    bool isFoul = false;
    std::optional<std::size_t> event = {}; ///< of the replay: the one that decided it
    std::vector<Option> options = {};      ///< if any, the player whose turn it is must choose one
};

struct Players {
    std::array<std::string, 2> names;
    int raceTo = 1;
};

class Game {
public:
    struct Info {
        std::string_view id;
        std::string_view title;
        std::string_view summary;
        TableKind table;
        std::string_view unit; ///< what a race is counted in: "rack", "frame" or "point"
        int usualRace;
        int rank; ///< its place in menus
    };

    virtual ~Game() = default;

    [[nodiscard]] virtual Info info() const = 0;
    [[nodiscard]] virtual Rack rackUp(const TablePreset &table, std::uint64_t seed, std::size_t breaker) const = 0;
    [[nodiscard]] virtual Turn turn(const Rack &rack) const = 0;
    [[nodiscard]] virtual Verdict judge(const Rack &rack, const Call &call, const ShotRecord &shot,
                                        const Players &players) const
        = 0;
};

/// By rank.
[[nodiscard]] std::span<const Game *const> allGames();
[[nodiscard]] const Game *findGame(std::string_view id);

[[nodiscard]] inline bool contains(std::span<const std::size_t> balls, std::optional<std::size_t> ball)
{
    return ball && std::ranges::find(balls, *ball) != balls.end();
}

/// The balls in play whose ids pass a test.
template <class Test> [[nodiscard]] std::vector<std::size_t> ballsUp(const Layout &layout, const Test &test)
{
    std::vector<std::size_t> balls;
    for (std::size_t ball = 0; ball < layout.balls.size(); ++ball) {
        if (layout.isUp(ball) && test(layout.ids[ball]))
            balls.push_back(ball);
    }
    return balls;
}

/// The rack as the shot left it, before any ruling.
[[nodiscard]] Rack afterShot(const Rack &rack, const ShotRecord &shot);

} // namespace baize
