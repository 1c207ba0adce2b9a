#pragma once

#include "match.h"

#include <span>
#include <variant>

// Matches for an agent to learn in. docs/reference/learning.md says what each number of an action and of an observation
// means.
namespace baize::sdk {

/// A stroke, a place for the cue ball and a call, as numbers from -1 to 1.
using ActionNumbers = std::array<double, 11>;

/// Numbers, or a line with `shoot` as Match::act() takes it.
using Move = std::variant<ActionNumbers, std::string>;

/// Plays player 1's shots. It is called on the thread that steps, with the observation from that player's side.
using Policy = std::function<Move(std::span<const double> observation)>;

struct EnvironmentOptions {
    /// Its seed is unused, since reset() takes one. With no race, an episode is one rack, or the usual race in points.
    MatchOptions match = {.game = "9-ball"};
    /// Nobody, so that the agent plays both seats; or one of levels(); or a policy.
    std::variant<std::monostate, std::string, Policy> opponent = {};
    std::string noise = {};               ///< the level whose errors of the hand every Move suffers; empty for none
    std::vector<Position> positions = {}; ///< each episode begins from one of these at random, or else with a break
    std::uint64_t mostSteps = 1000;       ///< after which an episode is truncated
    bool keepsShots = false;              ///< so that match() has the whole episode, which takes memory at each step
};

/// What came of one environment's last step.
struct Report {
    double reward = 0;         ///< the racks that `player` won, less those lost
    bool isTerminated = false; ///< the match is over
    bool isTruncated = false;
    bool isFoul = false;    ///< of the agent's own stroke
    bool isSuccess = false; ///< that stroke scored, won or kept the table
    std::size_t player = 0; ///< who played it
    std::size_t turn = 0;   ///< who is up now
    std::optional<std::size_t> winner = {};
};

/// How far an environment has got. With its match, this is all of its state.
struct Progress {
    std::uint64_t random = 0;
    std::uint64_t steps = 0;
    bool isUnderWay = false;
};

struct Picture {
    int width;
    int height;
    std::vector<std::uint8_t> rgb; ///< by rows, from the top
};

struct EnvironmentsData;

/// Any number of matches that are stepped together, each with random numbers of its own. The results do not depend on
/// the threads, or on how many others there are. Use it from one thread at a time.
///
/// An action that is refused changes nothing. After any other error, every environment needs a reset().
class BAIZE_SDK_EXPORT Environments {
public:
    explicit Environments(std::size_t count, const EnvironmentOptions &options = {});
    Environments(const Environments &) = delete;
    Environments &operator=(const Environments &) = delete;
    ~Environments();

    [[nodiscard]] std::size_t size() const;
    /// The balls, in the order of an observation's rows.
    [[nodiscard]] std::vector<std::string> ids() const;
    /// The least and the most that each number of an observation can be.
    [[nodiscard]] std::array<std::vector<double>, 2> observationBounds() const;

    /// Fixes all of one environment's episodes from its next on. Until then, its seed is its index.
    void seed(std::size_t index, std::uint64_t seed);
    /// Begins a new episode in every environment.
    void reset(const Control &control = {});
    /// Begins one in only these environments, each from its own position if any are given.
    void reset(std::span<const std::size_t> indices, std::span<const Position> positions, const Control &control = {});

    /// Plays one action in each, and goes on until the agent is next to shoot. An environment whose episode ended at
    /// the step before ignores its action, and begins another.
    void step(std::span<const ActionNumbers> actions, const Control &control = {});
    /// Steps one environment alone, whose episode must be under way.
    void step(std::size_t index, const Move &move, const Control &control = {});

    /// One observation after another. Both spans last as long as this object, and each step changes what they hold.
    [[nodiscard]] std::span<const double> observations() const;
    [[nodiscard]] std::span<const Report> reports() const;

    /// Unless the shots are kept, the match begins where the balls now lie.
    [[nodiscard]] Match match(std::size_t index) const;
    [[nodiscard]] Picture picture(std::size_t index) const;

    [[nodiscard]] Progress progress(std::size_t index) const;
    /// Goes on from a match of the same game on the same table.
    void resume(std::size_t index, const Match &match, const Progress &progress);

private:
    std::unique_ptr<EnvironmentsData> m_data;
};

} // namespace baize::sdk
