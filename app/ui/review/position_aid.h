#pragma once

#include "coach/position_map.h"
#include "explanation.h"
#include "ui/stroke/calls.h"

namespace baize::ui {

/// The map of where the cue ball should go: after the pot that is aimed at, or the one that the coach is explaining.
class PositionAid : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(baize::ui::Mesh *map READ map CONSTANT FINAL)
    /// The legend says how to read the map, or why there is none. It is empty while the map is switched off.
    Q_PROPERTY(QString legend READ legend NOTIFY changed FINAL)
    Q_PROPERTY(bool isOffered READ isOffered NOTIFY changed FINAL)

public:
    PositionAid(const TableState &table, const Aim &aim, const Calls &calls, const Inspector &inspector,
                const Explanation &explanation, Preferences &preferences, Notices &notices);

    [[nodiscard]] Mesh *map() { return &m_map; }
    [[nodiscard]] QString legend() const { return m_legend; }
    /// Whether the shot that the coach is explaining was a pot with another shot to follow.
    [[nodiscard]] bool isOffered() const;
    [[nodiscard]] bool isBusy() const { return m_job.isBusy(); }
    void toggle();

signals:
    void changed();

private:
    struct Subject {
        MatchSetup setup;
        Rack rack;
        ai::Idea pot;
        std::shared_ptr<const Physics> physics;

        [[nodiscard]] bool isSameAs(const Subject &other) const;
    };

    [[nodiscard]] bool isWanted() const;
    [[nodiscard]] std::optional<Subject> subject() const;
    void follow();
    void show(const MeshBuilder &map, const QString &legend);

    const TableState &m_table;
    const Aim &m_aim;
    const Calls &m_calls;
    const Inspector &m_inspector;
    const Explanation &m_explanation;
    Preferences &m_preferences;
    Notices &m_notices;
    std::optional<Subject> m_subject;
    Mesh m_map;
    QString m_legend;
    BackgroundJob m_job;
};

} // namespace baize::ui
