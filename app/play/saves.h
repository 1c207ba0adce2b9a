#pragma once

#include "files/match_file.h"
#include "files/settings_file.h"

#include "files/shot_file.h"
#include "worker.h"

namespace baize {

/// Everything that the game keeps for a player. A file that cannot be read is set aside and never overwritten.
class Saves {
public:
    /// Hears of anything that could not be read or written, possibly on another thread.
    using Reporter = std::function<void(const Message &problem)>;

    struct Folders {
        QString config;
        QString data;
    };

    struct SavedMatch {
        QString path;
        MatchHistory history;
    };

    [[nodiscard]] static Folders usualFolders();

    Saves(Folders folders, Reporter report);

    [[nodiscard]] Settings loadSettings();
    void saveSettings(const Settings &settings);

    /// The newest match, unless it is over.
    [[nodiscard]] std::optional<SavedMatch> loadUnfinishedMatch();
    [[nodiscard]] QString newMatchPath() const;
    void saveMatch(const QString &path, MatchHistory history);

    [[nodiscard]] QString layoutFolder() const { return m_folders.data + "/layouts"; }

    /// Under a file name made from the layout's own name, which never replaces another layout.
    [[nodiscard]] Result<QString> saveLayout(const ShotSetup &file) const;

    [[nodiscard]] QString profileFolder() const { return m_folders.data + "/profiles"; }
    [[nodiscard]] Result<QString> saveProfile(const Profile &profile, const std::string &name) const;

    /// Settings and matches are written in order on another thread. Destruction waits for that too.
    void waitForWrites() { m_writer.wait(); }

private:
    [[nodiscard]] QString settingsPath() const { return m_folders.config + "/settings.json"; }
    [[nodiscard]] QString matchFolder() const { return m_folders.data + "/matches"; }
    void putAside(const QString &path, const Error &error);
    void write(const QString &path, std::function<std::string()> text);

    Folders m_folders;
    Reporter m_report;
    QStringList m_untouchable; ///< damaged, and could not be moved
    Worker m_writer;
};

} // namespace baize
