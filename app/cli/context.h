#pragma once

#include "commands.h"
#include "files/documents.h"
#include "files/replay_file.h"
#include "host/resolve.h"
#include "text/messages.h"

#include <QThreadPool>

#include <fstream>
#include <mutex>

namespace baize::cli {

/// Says so on standard error, and returns the exit status for bad input.
int complain(std::string_view message);
int complain(const Error &error);

/// What stands in the output for a document that could not be run.
[[nodiscard]] std::string errorLine(std::size_t line, const std::string &message);

/// The shot as a document that `run` takes, with its balls named by their indices.
[[nodiscard]] std::string toRunnableLine(const Shot &shot, const Profile &profile);

/// What the commands that simulate have in common: the plugins, the physics, the input and the threads.
class CommandContext {
public:
    struct Job {
        ShotSetup file;
        std::shared_ptr<const Physics> physics;
    };

    /// Throws a Failure. Uses every core unless the options or `usualThreads` say otherwise.
    explicit CommandContext(const Options &options, int usualThreads = 0);

    [[nodiscard]] const std::shared_ptr<const Physics> &physics(TableKind kind) const
    {
        return m_fallbacks.at(static_cast<std::size_t>(kind));
    }
    [[nodiscard]] QThreadPool *pool() { return &m_pool; }
    [[nodiscard]] DocumentReader &input() { return m_reader; }

    /// "shots.jsonl, line 7", for messages.
    [[nodiscard]] std::string placeOf(const Document &document) const;
    [[nodiscard]] const std::string &inputName() const { return m_inputName; }

    /// Reads a shot, or the shot of a replay, and readies its physics. Any thread may call it.
    [[nodiscard]] Result<Job> prepare(const Document &document);

    /// Throws a Failure.
    [[nodiscard]] std::shared_ptr<const Physics> physicsFor(const Profile &profile);

    /// A replay as it is, or a shot simulated.
    [[nodiscard]] Result<PlayedShot> replayOf(const Document &document);

    /// How much of the input has been read, from 0 to 1; negative for a pipe.
    [[nodiscard]] double shareRead();

    [[nodiscard]] const Catalog &catalog() const { return m_catalog; }

private:
    Catalog m_catalog;
    std::string m_inputName;
    std::ifstream m_file;
    double m_fileSize = 0; ///< bytes
    DocumentReader m_reader;
    ProfileSet m_profileSet;                                 ///< for shots that name no physics
    std::vector<std::shared_ptr<const Physics>> m_fallbacks; ///< the same, ready to run on each kind of table
    std::mutex m_mutex;
    Profile m_lastProfile; ///< a batch seldom changes physics from one shot to the next
    std::shared_ptr<const Physics> m_lastPhysics;
    QThreadPool m_pool;
};

/// This thread's own.
[[nodiscard]] Simulator &simulator();

} // namespace baize::cli
