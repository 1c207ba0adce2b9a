#include "rating.h"

namespace baize::ui {

Rating::Rating(const MatchController &match, const Library &library)
    : m_library(library)
{
    connect(&match, &MatchController::changed, this, [this](const SnapshotPtr &snapshot) {
        const bool isOpened = snapshot->cause == Snapshot::Cause::Begun && !Library::idOf(snapshot->history).isEmpty();
        if (isOpened || snapshot->phase == Snapshot::Phase::Over)
            refresh();
    });
}

std::optional<std::pair<int, int>> Rating::changeBy(const QString &match) const
{
    return m_changes.contains(match) ? std::optional(m_changes.at(match)) : std::nullopt;
}

void Rating::refresh()
{
    m_now = PlayerRating::ofNewcomer();
    m_changes.clear();
    for (const auto &[match, result] : m_library.results()) {
        const PlayerRating before = std::exchange(m_now, m_now.after(result));
        m_changes[match] = {qRound(before.rating), qRound(m_now.rating)};
    }
    emit changed();
}

} // namespace baize::ui
