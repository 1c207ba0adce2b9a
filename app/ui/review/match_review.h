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

    /// Null until there is one. The match may have gone on since.
    [[nodiscard]] const coach::Review *review() const { return m_review ? &*m_review : nullptr; }
    [[nodiscard]] bool isReady() const { return m_review.has_value(); }
    /// On the match that is on the table. Work on one that has left it goes on unseen.
    [[nodiscard]] bool isWorking() const { return m_job.isBusy() && m_working == m_match; }
    [[nodiscard]] double progress() const { return *m_progress; }

    /// Begins, unless the match as it stands has been reviewed already, and asks for the page.
    void show();
    Q_INVOKABLE void cancel();
    /// That match is about to be deleted.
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
    QString m_match; ///< the id of the one on the table
    std::optional<coach::Review> m_review;
    std::size_t m_reviewedShots = 0; ///< how many the match had then
    QString m_working;
    std::size_t m_workingShots = 0;
    std::shared_ptr<std::atomic<double>> m_progress = std::make_shared<std::atomic<double>>(0);
    QTimer m_poll;
    BackgroundJob m_job;
};

} // namespace baize::ui
