#include "context.h"

#include "files/profile_file.h"
#include "files/replay_file.h"
#include "files/storage.h"

#include <QFileInfo>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <iostream>

namespace baize::cli {

int complain(std::string_view message)
{
    // Not fmt::print, which throws when standard error is on a full disk too.
    const std::string line = fmt::format("baize-sim: {}\n", message);
    std::fwrite(line.data(), 1, line.size(), stderr);
    return badInput;
}

int complain(const Error &error)
{
    return complain(inWords(error));
}

std::string errorLine(std::size_t line, const std::string &message)
{
    return toLine({{"format", "baize-error"}, {"line", line}, {"message", message}});
}

std::string toRunnableLine(const Shot &shot, const Profile &profile)
{
    Layout layout{&defaultTablePreset(), shot.table, {}, shot.balls};
    for (std::size_t ball = 0; ball < shot.balls.size(); ++ball)
        layout.labels.push_back({std::to_string(ball)});
    return toLine(toJson(ShotSetup{std::move(layout), shot.strike, profile}));
}

Simulator &simulator()
{
    thread_local Simulator own;
    return own;
}

CommandContext::CommandContext(const Options &options, int usualThreads)
    : m_catalog(Catalog::standardFolders())
    , m_inputName(options.file == "-" ? "standard input" : options.file)
    , m_reader(options.file == "-" ? std::cin : m_file)
{
    if (!options.file.empty() && options.file != "-")
        m_file = valueOf(openInput(QString::fromStdString(options.file)));
    m_fileSize = m_file.is_open() ? static_cast<double>(QFileInfo(QString::fromStdString(options.file)).size()) : 0;
    m_profileSet = options.physics.empty() ? defaultProfiles()
                                           : valueOf(loadProfileSet(QString::fromStdString(options.physics)));
    for (Profile &profile : m_profileSet.byTable) {
        const auto named = [&](const Error &error) { return error.in(options.physics); };
        profile = m_fallbacks
                      .emplace_back(std::make_shared<Physics>(valueOf(resolve(profile, m_catalog).map_error(named))))
                      ->profile;
    }
    if (const int threads = options.threads > 0 ? options.threads : usualThreads; threads > 0)
        m_pool.setMaxThreadCount(threads);
}

std::string CommandContext::placeOf(const Document &document) const
{
    return fmt::format("{}, line {}", m_inputName, document.line);
}

std::shared_ptr<const Physics> CommandContext::physicsFor(const Profile &profile)
{
    for (const auto &fallback : m_fallbacks) {
        if (profile == fallback->profile)
            return fallback;
    }
    const std::scoped_lock lock(m_mutex);
    if (!m_lastPhysics || profile != m_lastProfile) {
        m_lastPhysics = std::make_shared<Physics>(valueOf(resolve(profile, m_catalog)));
        m_lastProfile = profile;
    }
    return m_lastPhysics;
}

double CommandContext::shareRead()
{
    return m_fileSize > 0 ? static_cast<double>(m_file.tellg()) / m_fileSize : -1;
}

Result<PlayedShot> CommandContext::replayOf(const Document &document)
{
    return attempt([&] {
        if (const Json json = parse(document); isReplay(Node(json)))
            return readReplay(Node(json));
        const Job job = valueOf(prepare(document));
        const Outcome &outcome = simulator().run(job.file.shot(), job.physics->resolver);
        if (outcome.end == End::Failed)
            throw Failure(Error{Error::Code::ModelFailed, Message::verbatim(outcome.error)});
        return PlayedShot{job.file, outcome};
    });
}

Result<CommandContext::Job> CommandContext::prepare(const Document &document)
{
    return attempt([&] {
        const Json json = parse(document);
        const Node node(json);
        Job job{readShot(isReplay(node) ? node["shot"] : node, m_profileSet), nullptr};
        job.physics = physicsFor(job.file.physics);
        job.file.physics = job.physics->profile;
        return job;
    });
}

} // namespace baize::cli
