#pragma once

#include "analysis/comparison.h"
#include "inspector.h"
#include "ui/settings/profiles.h"

namespace baize::ui {

/// Runs the inspected stroke again under other physics, and plays that alongside as ghost balls.
class Comparer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QStringList profiles READ profiles NOTIFY choicesChanged FINAL)
    Q_PROPERTY(QStringList swaps READ swaps NOTIFY choicesChanged FINAL)
    Q_PROPERTY(QStringList profileDescriptions READ profileDescriptions NOTIFY choicesChanged FINAL)
    Q_PROPERTY(QStringList swapDescriptions READ swapDescriptions NOTIFY choicesChanged FINAL)
    Q_PROPERTY(QString contrast READ contrast NOTIFY changed FINAL)
    Q_PROPERTY(int profile READ profile NOTIFY changed FINAL)
    Q_PROPERTY(int swap READ swap NOTIFY changed FINAL)
    Q_PROPERTY(QString verdict READ verdict NOTIFY changed FINAL)
    Q_PROPERTY(QString launchNote READ launchNote NOTIFY changed FINAL)
    Q_PROPERTY(bool hasParting READ hasParting NOTIFY changed FINAL)
    Q_PROPERTY(QVariantList distances READ distances NOTIFY changed FINAL)

public:
    Comparer(Inspector &inspector, const PhysicsSettings &physics, const Profiles &profiles,
             const Preferences &preferences);

    /// profiles() lists whole profiles to compare with, and swaps() lists single models to put into the shot's own
    /// profile. The first entry of each means none.
    [[nodiscard]] QStringList profiles() const;
    [[nodiscard]] QStringList swaps() const;
    [[nodiscard]] QStringList profileDescriptions() const;
    [[nodiscard]] QStringList swapDescriptions() const;
    /// Names the physics or the model that was played, and the ghost's once there is one.
    [[nodiscard]] QString contrast() const;
    [[nodiscard]] int profile() const { return m_profile; }
    [[nodiscard]] int swap() const { return m_swap; }
    Q_INVOKABLE void chooseProfile(int index);
    Q_INVOKABLE void chooseSwap(int index);

    [[nodiscard]] bool isBusy() const { return m_job.isBusy(); }
    /// Says where the two runs part, or why there is no comparison.
    [[nodiscard]] QString verdict() const;
    /// Says what the two runs have in common, and gives the reason if that is not what was asked for.
    [[nodiscard]] QString launchNote() const;
    [[nodiscard]] bool hasParting() const { return m_runs && m_runs->comparison.parting; }
    Q_INVOKABLE void showParting();

    /// Returns rows for Facts.qml that give each ball's distance between the runs, with the furthest first.
    [[nodiscard]] QVariantList distances() const;

signals:
    void choicesChanged();
    void changed();

private:
    struct Swap {
        const Role *role;
        const ModelInfo *model;
    };

    struct Runs {
        std::shared_ptr<const PlayedShot> played;
        std::shared_ptr<const PlayedShot> ghost;
        Comparison comparison;
        bool isSameLaunch = false;
    };

    [[nodiscard]] QString departureOf(const PlayedShot &run, std::optional<std::size_t> event) const;
    [[nodiscard]] std::vector<Swap> possibleSwaps() const;
    /// The model that the shot was played with in this role. Its summary is empty if its plugin is not here.
    [[nodiscard]] std::pair<QString, QString> playedAs(const Role &role) const;
    [[nodiscard]] const Profile &profileAt(int index) const;
    void clear();
    void followPreferences();
    void run(const Profile &profile);

    Inspector &m_inspector;
    const PhysicsSettings &m_physics;
    const Profiles &m_profiles;
    const Preferences &m_preferences;
    int m_profile = 0;
    int m_swap = 0;
    bool m_holdsLaunch; ///< as the preferences last had it
    bool m_isCueSwapped = false;
    QString m_problem;
    std::optional<Runs> m_runs;
    BackgroundJob m_job;
};

} // namespace baize::ui
