#pragma once

#include "ui/aids/guide.h"
#include "ui/match/scoreboard.h"
#include "ui/online/online_table.h"
#include "ui/review/miss_report.h"
#include "ui/review/position_aid.h"
#include "ui/stroke/computer_player.h"
#include "ui/stroke/real_stroke.h"

#include <QTimer>

namespace baize::ui {

/// What the line below the table says. All that the game has to say in play goes there, so nothing covers the table.
class StatusLine : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QString remark READ remark NOTIFY changed FINAL)
    Q_PROPERTY(bool needsRoom READ needsRoom NOTIFY changed FINAL)
    Q_PROPERTY(Topic topic READ topic NOTIFY changed FINAL)
    Q_PROPERTY(QString prompt READ prompt NOTIFY changed FINAL)

public:
    enum Topic { Nothing, Welcome, Advice, Report, Warning, Waiting, Paused, Question };
    Q_ENUM(Topic)

    StatusLine(const TableState &table, const Playback &playback, const Aim &aim, const Scoreboard &scoreboard,
               const ComputerPlayer &computer, const Guide &guide, const RealStroke &stroke,
               const MissReport &missReport, const PositionAid &positionAid, const OnlineTable &online,
               const Preferences &preferences, const Notices &notices);

    /// Returns the latest of the Notices' remarks, for as long as it takes to read. A remark comes before all else.
    [[nodiscard]] QString remark() const { return m_remark; }

    /// topic() and prompt() give what the line says when there is no remark.
    [[nodiscard]] Topic topic() const { return standing().first; }
    [[nodiscard]] QString prompt() const { return standing().second; }

    /// Whether the line has so many buttons of its own that the bar's lesser ones must give way.
    [[nodiscard]] bool needsRoom() const { return m_table.phase() == TableState::Editing || topic() == Question; }

signals:
    void changed();

private:
    [[nodiscard]] std::pair<Topic, QString> standing() const;
    [[nodiscard]] QString othersDoing() const;
    void show(const QString &remark);

    const TableState &m_table;
    const Playback &m_playback;
    const Scoreboard &m_scoreboard;
    const ComputerPlayer &m_computer;
    const Guide &m_guide;
    const RealStroke &m_stroke;
    const MissReport &m_missReport;
    const PositionAid &m_positionAid;
    const OnlineTable &m_online;
    const Preferences &m_preferences;
    QString m_remark;
    QTimer m_reading;
    bool m_hasReaimed = false;    ///< the player has aimed again since the last shot
    bool m_isReportFresh = false; ///< the player has not begun on another shot since their real stroke
};

} // namespace baize::ui
