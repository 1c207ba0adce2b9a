#pragma once

#include "inside.h"
#include "spaces.h"

namespace baize::sdk {

/// What every episode of some Environments shares. It never changes.
struct EpisodeRules {
    explicit EpisodeRules(const EnvironmentOptions &options);

    MatchSetup setup;
    Physics physics;
    std::vector<Standing> openings;
    std::optional<Level> level; ///< the opponent's
    Policy policy;
    std::optional<Level> noise;
    std::uint64_t mostSteps;
    bool keepsShots;
    Spaces spaces;
};

[[noreturn]] void demandReset();

/// One environment, which plays one match after another through the referee. Its functions throw a Failure or an Error.
class Episode {
public:
    /// It writes to `observation` and `report`, which like the rules must outlive it.
    Episode(const EpisodeRules &rules, std::span<double> observation, Report &report);

    [[nodiscard]] const Snapshot &now() const;

    /// Begins from `opening`, or else as the rules say. Then call playOthers().
    void begin(std::optional<Standing> opening = {});
    void resume(const Snapshot &snapshot);

    /// Plays the agent's move, or changes nothing if that is refused. Then call playOthers().
    void step(const Move &move, const std::atomic<bool> &isCancelled);

    /// Makes every choice and plays the computer's shots. Then it writes the observation and the report.
    void playOthers(const std::atomic<bool> &isCancelled);

    /// Does the same, with the policy's shots too.
    void playPolicy();

    Progress progress;

private:
    [[nodiscard]] bool awaitsPolicy() const;
    [[nodiscard]] action::Shoot shotFor(const Move &move, std::uint64_t &random) const;
    void play(const Move &move, const std::atomic<bool> &isCancelled);
    void take(const Action &action, const std::atomic<bool> &isCancelled);
    void open();
    void publish();

    const EpisodeRules &m_rules;
    std::span<double> m_observation;
    Report &m_report;
    std::optional<Snapshot> m_now;
    std::optional<Standing> m_opening;
    std::array<int, 2> m_winsBefore{}; ///< as the step began
    int m_falseStarts = 0;             ///< matches in a row that were over before the agent's first shot
};

} // namespace baize::sdk
