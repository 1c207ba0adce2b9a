#pragma once

#include "replay.h"

#include <array>

namespace baize::sdk {

struct MatchOptions {
    std::string game = "8-ball";
    std::string table = {};       ///< a name, or JSON such as {"length": 2}; empty for the game's largest
    std::optional<int> race = {}; ///< empty for the game's usual number
    std::uint32_t seed = 1;       ///< fixes the racks and the computer's play
    std::string houseRules = {};  ///< as JSON, such as {"lag": true}
    Physics physics = {};
};

/// What may go with a stroke. An obvious ball and pocket need not be called.
struct Intent {
    std::optional<std::array<double, 2>> place = {}; ///< for a cue ball in hand
    std::string ball = {};
    std::string pocket = {};
    bool isDeclared = false; ///< a safety or a push-out
};

/// How the computer makes one move.
struct MoveOptions {
    std::optional<std::uint32_t> seed = {}; ///< without one, the match's seed and the number of the step give it
    bool isExact = false;                   ///< the stroke is as the level meant it, with no error of the hand
};

/// What the balls alone do not tell of a position.
struct Situation {
    std::size_t turn = 0;
    std::string hand = "none";                     ///< as Match::hand() names it
    std::optional<std::array<int, 2>> points = {}; ///< in a game that counts them
    /// What the player at the table is on: `solids`, `stripes`, `reds`, `yellows` or, after a red in snooker, `colour`.
    std::string on = {};
    bool isBreak = false;
};

class Match;
struct PositionData;

/// Where a match or an episode begins. It is checked against the game when it is used.
class BAIZE_SDK_EXPORT Position : public Handle<PositionData> {
public:
    using Handle::Handle;

    /// The shot's table and balls, which have the game's ids. Those that it lacks have been potted.
    explicit Position(const Shot &shot, const Situation &situation = {});
    /// The rack that a match is in, with all that its rules remember, such as fouls in a row.
    explicit Position(const Match &match);
};

struct ReviewData;

/// The coach's judgement of a match. Shots count from 0.
class BAIZE_SDK_EXPORT Review : public Handle<ReviewData> {
public:
    using Handle::Handle;

    /// Returns the player's estimated rating. It is empty if no shot gave evidence of it.
    [[nodiscard]] std::optional<double> rating(std::size_t player) const;

    [[nodiscard]] std::size_t shotCount() const;
    [[nodiscard]] std::size_t player(std::size_t shot) const;
    /// Returns the chance that what was tried would succeed, for a player of the striker's rating.
    [[nodiscard]] double chance(std::size_t shot) const;
    [[nodiscard]] bool succeeded(std::size_t shot) const;
    [[nodiscard]] std::string verdict(std::size_t shot) const;

    /// Returns the whole review, as `baize-sim review` prints it.
    [[nodiscard]] std::string toJson() const;
};

struct MatchData;

/// A refereed match between players 0 and 1. Each action is taken for the player whose turn it is. An action changes
/// only the object that it is given to, so you can try one out on a copy.
class BAIZE_SDK_EXPORT Match : public Handle<MatchData> {
public:
    using Handle::Handle;

    explicit Match(const MatchOptions &options = {});
    /// Begins the first rack from a position, and plays every rack on its table.
    Match(const MatchOptions &options, const Position &position);

    /// If no `physics` is given, the match goes on under its own.
    [[nodiscard]] static Match fromJson(std::string_view text, const std::optional<Physics> &physics = {});
    [[nodiscard]] static Match load(const std::filesystem::path &file, const std::optional<Physics> &physics = {});

    void shoot(const Stroke &stroke, const Intent &intent = {});
    void choose(std::string_view option);
    /// Has the computer take this one shot or choice, at a level from levels().
    void letComputerAct(std::string_view level, const Control &control = {});
    void letComputerAct(std::string_view level, const MoveOptions &move, const Control &control);
    /// Returns what letComputerAct() would do, as a line that act() takes. The threads do not change it.
    [[nodiscard]] std::string suggest(std::string_view level, const MoveOptions &move = {},
                                      const Control &control = {}) const;
    /// Acts on any line that `baize-sim play` takes, such as {"undo": true}.
    void act(std::string_view json, const Control &control = {});

    [[nodiscard]] std::size_t turn() const;
    [[nodiscard]] bool isOver() const;
    [[nodiscard]] std::array<int, 2> wins() const;
    [[nodiscard]] std::array<int, 2> points() const;
    [[nodiscard]] std::string ruling() const;
    /// Returns the foul's code, such as `scratch`, or an empty string if there was no foul.
    [[nodiscard]] std::string foul() const;
    /// If there are any options, one must be chosen before the next shot.
    [[nodiscard]] std::vector<std::string> options() const;
    [[nodiscard]] std::vector<std::string> ballsOn() const;
    /// Says where the cue ball may be placed, such as `anywhere`, or else `none`.
    [[nodiscard]] std::string hand() const;
    /// Returns the whole state of the match, as `baize-sim play` prints it.
    [[nodiscard]] std::string stateJson() const;

    /// The table as it stands, to aim on and to rehearse strokes.
    [[nodiscard]] Shot shot() const;
    [[nodiscard]] std::optional<Replay> lastReplay() const;
    [[nodiscard]] Physics physics() const;
    [[nodiscard]] Review review(const Control &control = {}) const;

    [[nodiscard]] std::string toJson() const;
    void save(const std::filesystem::path &file) const;
};

} // namespace baize::sdk
