#pragma once

#include "commands.h"
#include "files/formats/chosen_physics.h"
#include "files/formats/replay_file.h"
#include "files/input.h"
#include "files/pooltool/pooltool.h"
#include "match/match.h"
#include "setup/shot_preparer.h"
#include "text/messages.h"

#include <QThreadPool>

#include <mutex>

namespace baize::cli {

/// Prints to standard output, and throws if that fails. Never use fmt::print for standard output: fmt 12 writes past
/// the end of the stream's buffer once the disk is full.
void printText(std::string_view text);
template <class... Arguments> void printOut(fmt::format_string<Arguments...> format, Arguments &&...arguments)
{
    printText(fmt::format(format, std::forward<Arguments>(arguments)...));
}

/// Prints the message on standard error, and returns the exit status for bad input.
int complain(std::string_view message);
int complain(const Error &error);

void showRemarks(std::string_view place, std::span<const Message> remarks);

/// Says on standard error what could not be carried over from pooltool.
void showNotes(std::string_view place, std::span<const Message> notes);

/// Returns the physics that an option names, and shows its notes. Throws a Failure.
[[nodiscard]] ChosenPhysics choosePhysics(const std::string &presetOrFile);

/// The game, table, pockets, race and house rules that the options ask for. Throws a Failure.
[[nodiscard]] MatchSetup chooseMatch(const Options &options, PlayerNames names, int usualRace);

/// Throws an InputError if a match is to be saved over a file that holds anything, unless --replace allows that.
void refuseReplacing(const std::string &path, const Options &options);

/// What stands in the output for a document that could not be run.
[[nodiscard]] std::string errorLine(std::size_t line, const std::string &message);

/// Puts the place that the remarks are about before each of them, for standard error.
[[nodiscard]] std::vector<std::string> placed(std::string_view place, std::span<const Message> remarks);

/// What the commands that simulate have in common: the plugins, the physics and the threads.
class CommandContext : public ShotPreparer {
public:
    /// Throws a Failure. Uses every core unless the options or `usualThreads` say otherwise.
    explicit CommandContext(const Options &options, int usualThreads = 0);

    [[nodiscard]] QThreadPool *pool() { return &m_pool; }

    /// Returns a replay as it is. A shot is simulated first, and its remarks are shown.
    [[nodiscard]] Result<PlayedShot> replayOf(const Input::Item &item) const;

private:
    QThreadPool m_pool;
};

/// Returns the calling thread's own simulator.
[[nodiscard]] Simulator &simulator();

} // namespace baize::cli
