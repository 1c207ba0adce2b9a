#pragma once

#include "coach/diagnosis.h"
#include "match_review.h"
#include "ui/inspector/inspector.h"
#include "ui/meshes/mesh.h"

namespace baize::ui {

/// Why the inspected shot did what it did, in words and on the table, while the inspector is coaching.
class Explanation : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QString sentence MEMBER m_sentence NOTIFY changed FINAL)
    Q_PROPERTY(QString gloss READ gloss NOTIFY changed FINAL)
    Q_PROPERTY(QString remedy READ remedy NOTIFY changed FINAL)
    Q_PROPERTY(QVariantMap gauge READ gauge NOTIFY changed FINAL)
    Q_PROPERTY(bool hasBetter READ hasBetter NOTIFY changed FINAL)
    Q_PROPERTY(Ghost ghost READ ghost NOTIFY changed FINAL)
    Q_PROPERTY(baize::ui::Mesh *picture READ picture CONSTANT FINAL)

public:
    enum Ghost { NoGhost, Nearest, Better };
    Q_ENUM(Ghost)

    struct Finding {
        coach::ShotInContext inContext;
        std::shared_ptr<const Physics> physics;
        coach::Diagnosis diagnosis;
        std::shared_ptr<const PlayedShot> nearest = {};
        std::shared_ptr<const PlayedShot> better = {};
    };

    Explanation(const TableState &table, Inspector &inspector, Playback &playback, const PhysicsSettings &physics,
                const MatchReview &review);

    [[nodiscard]] bool isBusy() const { return m_job.isBusy(); }
    [[nodiscard]] const std::optional<Finding> &finding() const { return m_finding; }
    [[nodiscard]] QString gloss() const;
    /// Says what to change to make the shot. It is empty if the shot was made, or if no stroke near it would work.
    [[nodiscard]] QString remedy() const;
    /// Gives the aims that work, from `left` to `right`, and the player's `aim`, as shares of the gauge's width. It is
    /// empty if no aim works, or if the aim is not what the shot turned on.
    [[nodiscard]] QVariantMap gauge() const;
    [[nodiscard]] bool hasBetter() const { return m_finding && m_finding->better; }
    [[nodiscard]] Ghost ghost() const { return m_ghost; }
    [[nodiscard]] Mesh *picture() { return &m_picture; }

    /// Plays the shot with the chosen Ghost beside it.
    Q_INVOKABLE void watch(int ghost);

signals:
    void changed();

private:
    void explain();
    void take(const Result<Finding> &finding, Ghost ghost);
    void show(Ghost ghost);

    const TableState &m_table;
    Inspector &m_inspector;
    Playback &m_playback;
    const PhysicsSettings &m_physics;
    const MatchReview &m_review;
    QString m_sentence;
    std::optional<Finding> m_finding;
    Ghost m_ghost = NoGhost;
    Mesh m_picture;
    BackgroundJob m_job;
};

} // namespace baize::ui
