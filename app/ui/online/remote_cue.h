#pragma once

#include "online_table.h"
#include "ui/stroke/calls.h"

namespace baize::ui {

/// Tells the server how the player is lining up, and moves the cue as the other player does.
class RemoteCue : public QObject {
public:
    RemoteCue(OnlineTable &online, MatchController &match, const TableState &table, Aim &aim, Calls &calls);

private:
    void sendSoon();
    void send();
    void take(const online::LineUp &lineUp);
    void pose(double share);
    [[nodiscard]] bool isOthersShot() const;

    OnlineTable &m_online;
    MatchController &m_match;
    const TableState &m_table;
    Aim &m_aim;
    Calls &m_calls;
    QTimer m_gap;
    Json m_sent;
    std::optional<online::LineUp> m_latest; ///< it may come while the shot before is still being watched
    Stroke m_from;
    Vec3 m_fromPlace = Vec3::Zero();
    action::Shoot m_to{};
    QVariantAnimation m_motion;
};

} // namespace baize::ui
