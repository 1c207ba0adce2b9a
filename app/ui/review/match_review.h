#pragma once

#include "jobs/background_job.h"
#include "library/library.h"
#include "library/training_log.h"
#include "ui/kit/navigator.h"
#include "ui/match/table_state.h"
#include "ui/settings/physics_settings.h"

#include <QTimer>

namespace baize::ui {

/// The review of the match on the table: read from the player's database, or made in the background and kept there.
class MatchReview : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(bool isReady READ isReady NOTIFY changed FINAL)
    Q_PROPERTY(bool isWorking READ isWorking NOTIFY changed FINAL)
    Q_PROPERTY(double progress READ progress NOTIFY progressed FINAL)

public:
    MatchReview(const TableState &table, const PhysicsSettings &physics, Library &library, TrainingLog &log,
                Navigator &navigator, Notices &notices);

    /// Returns null until there is a review. The match may have gone on since it was reviewed.
    [[nodiscard]] const coach::Review *review() const { return m_review ? &*m_review : nullptr; }
    [[nodiscard]] bool isReady() const { return m_review.has_value(); }
    /// Whether the match on the table is being reviewed. Work on a match that has left the table goes on unseen.
    [[nodiscard]] bool isWorking() const { return m_job.isBusy() && m_working == m_match; }
    [[nodiscard]] double progress() const { return *m_progress; }

    /// Asks for the page, and begins a review unless the match as it stands has been reviewed already.
    void show();
    Q_INVOKABLE void cancel();
    /// Call this when a match is about to be deleted.
    void forget(const QString &match);

signals:
    void changed();
    void progressed();

private:
    void follow();
    void start();
    void take(const MatchHistory &history, const Result<coach::Review> &review);

    const TableState &m_table;
    const PhysicsSettings &m_physics;
    Library &m_library;
    TrainingLog &m_log;
    Navigator &m_navigator;
    Notices &m_notices;
    QString m_match; ///< the id of the match on the table
    std::optional<coach::Review> m_review;
    std::size_t m_reviewedShots = 0; ///< how many shots the match had when it was reviewed
    QString m_working;
    std::size_t m_workingShots = 0;
    std::shared_ptr<std::atomic<double>> m_progress = std::make_shared<std::atomic<double>>(0);
    QTimer m_poll;
    BackgroundJob m_job;
};

} // namespace baize::ui
