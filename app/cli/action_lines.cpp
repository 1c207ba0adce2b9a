#include "action_lines.h"

#include <QRegularExpression>

#include <unistd.h>

#include <climits>
#include <csignal>
#include <sstream>

namespace baize::cli {
namespace {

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

} // namespace

std::optional<Document> nextAction(TextInput &input)
{
    std::optional<Document> document;
    for (; !document && !input.isAtEnd(); input.release()) {
        const std::size_t number = input.line();
        document = documentIn(input.takeLine(), number);
    }
    return document;
}

bool answer(const std::string &line)
{
    return std::puts(line.c_str()) >= 0 && std::fflush(stdout) == 0;
}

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

} // namespace baize::cli
