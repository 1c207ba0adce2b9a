#include "context.h"
#include "files/long_match.h"
#include "files/storage.h"
#include "play/computer.h"
#include "play/match_controller.h"
#include "play/protocol.h"
#include "text/messages.h"

#include <nlohmann/json.hpp>

#include <chrono>
#include <csignal>
#include <iostream>
#include <sstream>

namespace baize::cli {
namespace {

MatchHistory openingHistory(const Options &options)
{
    if (options.match.empty()) {
        MatchSetup setup = chooseMatch(options, {"Player 1", "Player 2"}, findGame(options.game)->info().usualRace);
        setup.seed = options.matchSeed.value_or(1);
        return MatchHistory::from(setup, startMatch(setup));
    }
    refuseOverwriting(options.match, "--save", options.save);
    MatchHistory history = valueOf(attemptFile(options.match, [&] { return loadMatch(options.match); }));
    history.setup.seed = options.matchSeed.value_or(history.setup.seed);
    return history;
}

/// Keeps --save up to date.
class MatchSaver {
public:
    explicit MatchSaver(std::string path)
        : m_path(std::move(path))
    {
    }

    [[nodiscard]] Result<void> save(const MatchHistory &history)
    {
        // The whole file is written each time, so a long match is saved less often, to keep its cost in proportion.
        constexpr int restPerSave = 10;
        constexpr auto quick = std::chrono::milliseconds(50);

        if (m_path.empty())
            return {};
        const auto start = Clock::now();
        auto saved = saveMatch(m_path, history);
        const auto taken = Clock::now() - start;
        m_due = taken < quick ? start : start + restPerSave * taken;
        return saved;
    }

    [[nodiscard]] Result<void> saveIfDue(const MatchHistory &history)
    {
        return Clock::now() >= m_due || history.standing().isOver() ? save(history) : Result<void>();
    }

private:
    using Clock = std::chrono::steady_clock;

    std::string m_path;
    Clock::time_point m_due;
};

/// Nothing, for a blank line or a comment. Each line is read alone, since a bot whose line was cut short would
/// otherwise wait for an answer for ever.
std::optional<Document> documentIn(std::string_view line, std::size_t number)
{
    std::istringstream input{std::string(line)};
    DocumentReader reader(input, number);
    auto document = reader.next();
    if (document && !document->problem && reader.next())
        document->problem = PHRASE("Files", "the line is not one JSON object; expected one action a line");
    return document;
}

Result<void> obey(MatchController &match, const Document &line)
{
    return attempt([&] {
        const SnapshotPtr now = match.snapshot();
        const Request request = readRequest(Node(parse(line)), *now);
        const Level *level = std::get_if<Level>(&request);
        valueOf(
            match.act(Seat::both(), level ? valueOf(decide(*now, *level, false)).action : std::get<Action>(request)));
    });
}

bool answer(const std::string &line)
{
    return std::puts(line.c_str()) >= 0 && std::fflush(stdout) == 0;
}

} // namespace

int play(const Options &options)
{
    std::signal(SIGPIPE, SIG_IGN); // the match is still saved when the other end goes away
    refuseOverwriting(options.physics, "--save", options.save);
    const CommandContext context(options, 1);
    const MatchHistory opening = openingHistory(options);
    MatchController match(opening, context.physics(opening.setup.table->kind));
    MatchSaver saver(options.save);
    valueOf(saver.save(opening));

    int status = done;
    bool isHeard = answer(toLine(stateToJson(*match.snapshot())));
    for (TextInput actions(std::cin); isHeard && !actions.isAtEnd(); actions.release()) {
        const std::size_t number = actions.line();
        const auto document = documentIn(actions.takeLine(), number);
        if (!document)
            continue;
        const auto obeyed = obey(match, *document);
        if (!obeyed && obeyed.error().code == Error::Code::ModelFailed)
            status = complain(obeyed.error());
        if (const auto saved = obeyed ? saver.saveIfDue(match.snapshot()->history) : Result<void>(); !saved)
            status = complain(saved.error());
        isHeard = answer(obeyed ? toLine(stateToJson(*match.snapshot())) : errorLine(number, inWords(obeyed.error())));
    }
    valueOf(saver.save(match.snapshot()->history));
    return status;
}

} // namespace baize::cli
