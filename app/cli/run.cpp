#include "context.h"
#include "files/replay_file.h"
#include "progress.h"
#include "text_report.h"

#include <QtConcurrentMap>
#include <QtConcurrentRun>

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <unistd.h>

namespace baize::cli {
namespace {

struct Entry {
    Document document;
    std::string output = {};
    std::vector<std::string> messages = {};
    bool failed = false;
};

void process(Entry &entry, CommandContext &context, const Options &options)
{
    const bool summary = options.summary;
    const auto fail = [&](const std::string &reason) {
        const std::string message = fmt::format("{}: {}", context.placeOf(entry.document), reason);
        entry.output = options.text ? "Error: " + message + "\n" : errorLine(entry.document.line, message);
        entry.messages.push_back(message);
        entry.failed = true;
    };
    const auto job = context.prepare(entry.document);
    if (!job) {
        fail(inWords(job.error()));
        return;
    }
    for (const Message &warning : job->file.warnings)
        entry.messages.push_back(fmt::format("{}: warning: {}", context.placeOf(entry.document), inWords(warning)));
    const Outcome &outcome = simulator().run(job->file.shot(), job->physics->resolver, {.recordEvents = !summary});
    if (outcome.end == End::Failed)
        fail(outcome.error);
    else if (options.text)
        entry.output = toTextReport({job->file, outcome});
    else
        entry.output = toLine(summary ? summaryToJson(job->file, outcome) : replayToJson(job->file, outcome));
}

/// Enough to keep the threads busy, and no more than has arrived: whoever writes the input may be waiting for
/// the answers.
std::vector<Entry> readBatch(DocumentReader &input, std::size_t most)
{
    constexpr std::size_t mostBytes = std::size_t{4} << 20U;

    std::vector<Entry> batch;
    std::size_t bytes = 0;
    while (auto document = input.next()) {
        bytes += document->text.size();
        batch.push_back({std::move(*document)});
        if (batch.size() >= most || bytes >= mostBytes || input.mightWait())
            break;
    }
    return batch;
}

} // namespace

int run(const Options &options)
{
    CommandContext context(options);
    const auto batchSize = 128 * static_cast<std::size_t>(context.pool()->maxThreadCount());
    Progress progress("shots");
    std::size_t count = 0;
    bool anyFailed = false;
    const auto read = [&] { return readBatch(context.input(), batchSize); };
    for (auto batch = read(); !batch.empty();) {
        // Reading is a share of the work too. It goes ahead only of input that is there, so as never to hold up
        // answers.
        const double share = context.shareRead();
        const bool readsAhead = !context.input().mightWait();
        auto next = readsAhead ? QtConcurrent::run(context.pool(), read) : QFuture<std::vector<Entry>>();
        count += batch.size();
        QtConcurrent::blockingMap(context.pool(), batch, [&](Entry &entry) { process(entry, context, options); });
        if (isatty(STDOUT_FILENO) != 0)
            progress.clear();
        for (const Entry &entry : batch) {
            for (const std::string &message : entry.messages) {
                progress.clear();
                complain(message);
            }
            anyFailed = anyFailed || entry.failed;
            fmt::print("{}\n", entry.output);
        }
        const bool isWritten = std::fflush(stdout) == 0;
        batch = readsAhead ? next.takeResult() : read();
        if (!isWritten)
            return badInput;
        progress.show(count, share);
    }
    if (count == 0)
        return complain(context.inputName() + " holds no shot");
    return anyFailed ? badInput : done;
}

} // namespace baize::cli
