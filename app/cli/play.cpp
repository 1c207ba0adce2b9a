#include "context.h"
#include "files/formats/match_stream.h"
#include "files/io/storage.h"
#include "play/computer.h"

#include "play/match_recorder.h"
#include "play/protocol.h"
#include "text/messages.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>
#include <unistd.h>

#include <climits>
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
    MatchHistory history = valueOf(attemptFile(options.match, [&] { return loadMatch(options.match); }));
    history.setup.seed = options.matchSeed.value_or(history.setup.seed);
    return history;
}

/// That of --physics, or else the match's own.
std::shared_ptr<const Physics> physicsFor(const MatchHistory &history, const Options &options,
                                          const CommandContext &context)
{
    const auto own = options.physics.empty() ? history.physicsToPlayOn() : std::nullopt;
    return own ? valueOf(attemptFile(options.match, [&] { return context.physicsFor(*own); }))
               : context.physics(history.setup.table->kind);
}

/// Ctrl-C and its like still end the program at once, but no longer leave this file behind.
void removeOnSignal(const std::string &path)
{
    static std::array<char, PATH_MAX> doomed{}; // a handler may not touch a std::string
    path.copy(doomed.data(), doomed.size() - 1);
    const auto removeAndEnd = [](int number) {
        unlink(doomed.data());
        std::signal(number, SIG_DFL);
        std::raise(number);
    };
    for (const int number : {SIGHUP, SIGINT, SIGTERM}) {
        if (std::signal(number, removeAndEnd) == SIG_IGN)
            std::signal(number, SIG_IGN);
    }
}

/// Nothing, for a blank line or a comment. Each line is read alone, since a bot whose line was cut short would
/// otherwise wait for an answer for ever.
std::optional<Document> documentIn(std::string_view line, std::size_t number)
{
    static const QRegularExpression blank(R"(^(?:\s|/\*.*?\*/)*+(?://.*)?\s*$)");

    std::istringstream input{std::string(line)};
    DocumentReader reader(input, number);
    auto document = reader.next();
    // The reader passes over commas and empty lists, which are no actions either.
    if (!document && !blank.match(QString::fromUtf8(line)).hasMatch())
        return Document{std::string(line), number};
    if (document && !document->problem && reader.next())
        document->problem = PHRASE("Files", "the line is not one JSON object; expected one action a line");
    return document;
}

Result<Snapshot> obey(const Snapshot &now, const Document &line)
{
    return attempt([&] {
        const auto [what, time] = readRequest(Node(parse(line)), now);
        const Level *level = std::get_if<Level>(&what);
        const Action action = level ? valueOf(decide(now, *level, false)).action : std::get<Action>(what);
        return valueOf(apply(now, Seat::both(), action, time));
    });
}

bool answer(const std::string &line)
{
    return std::puts(line.c_str()) >= 0 && std::fflush(stdout) == 0;
}

} // namespace

int play(const Options &options)
{
    std::signal(SIGPIPE, SIG_IGN); // so that it ends tidily when the other end goes away
    for (const std::string &input : {options.physics, options.match})
        refuseOverwriting(input, "--save", options.save);
    refuseReplacing(options.save, options);
    const CommandContext context(options, 1);
    const MatchHistory opening = openingHistory(options);
    const auto physics = physicsFor(opening, options, context);
    Snapshot now = snapshotForProgram(opening, physics);
    MatchRecorder recorder(now.history, options.save);
    now.history = recorder.opening();
    valueOf(recorder.record(recorder.opening()));
    removeOnSignal(recorder.sparePath());

    int status = done;
    Result<void> saved;
    bool isHeard = answer(toLine(stateToJson(now)));
    for (TextInput actions(std::cin); isHeard && !actions.isAtEnd(); actions.release()) {
        const std::size_t number = actions.line();
        const auto document = documentIn(actions.takeLine(), number);
        if (!document)
            continue;
        auto obeyed = obey(now, *document);
        if (!obeyed && obeyed.error().code == Error::Code::ModelFailed)
            status = complain(obeyed.error());
        if (obeyed) {
            now = std::move(*obeyed);
            saved = recorder.record(now.history);
        }
        if (obeyed && !saved)
            status = complain(saved.error());
        isHeard = answer(obeyed ? toLine(stateToJson(now)) : errorLine(number, inWords(obeyed.error())));
    }
    if (!saved)
        valueOf(recorder.record(now.history));
    return status;
}

} // namespace baize::cli
