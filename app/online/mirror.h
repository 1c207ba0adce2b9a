#pragma once

#include "server_messages.h"

namespace baize::online {

/// A client's copy of a match, built from what the server sends. It rules on nothing, but checks every step as it
/// would a file's.
class Mirror {
public:
    /// The match as it stood after one step.
    struct Moment {
        std::size_t number;
        MatchHistory history;
        Snapshot::Cause cause; ///< Begun, Shot or Stepped
    };

    explicit Mirror(Welcome welcome);

    /// Each throws an InputError, and changes nothing, if the message does not follow on from those before.
    void take(const Step &step);
    void take(const State &state);

    [[nodiscard]] const Welcome &welcome() const { return m_welcome; }
    [[nodiscard]] const Terms &terms() const { return m_welcome.terms; }
    [[nodiscard]] std::optional<std::size_t> seat() const { return m_welcome.seat; }

    /// The number of the last step, if one has come.
    [[nodiscard]] std::optional<std::size_t> lastStep() const;

    /// Whether a state has come since the last step, so that the rest of this class describes one moment.
    [[nodiscard]] bool isCurrent() const { return m_isCurrent; }
    [[nodiscard]] const State &state() const { return m_state; }
    [[nodiscard]] const Moment &latest() const { return m_latest.value(); }

    /// Returns the latest few moments that have not been taken yet, with the earliest first.
    [[nodiscard]] std::vector<Moment> takeNews();

    /// Returns a snapshot of a moment. Only the latest has a running clock, which is set as if the state came at `now`.
    [[nodiscard]] Snapshot snapshotOf(const Moment &moment, std::shared_ptr<const Physics> physics, Time now) const;

private:
    void name(MatchHistory &history) const;

    Welcome m_welcome;
    State m_state;
    bool m_isCurrent = false;
    std::optional<Moment> m_latest;
    std::vector<Moment> m_news;
};

} // namespace baize::online
