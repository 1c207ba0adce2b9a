#include "context.h"
#include "files/formats/replay_file.h"
#include "progress.h"
#include "text_report.h"

#include <QScopeGuard>
#include <QtConcurrentMap>
#include <QtConcurrentRun>

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <unistd.h>

namespace baize::cli {
namespace {

struct Entry {
    Input::Item item;
    std::string output = {};
    std::vector<std::string> messages = {};
    bool failed = false;
};

void process(Entry &entry, CommandContext &context, const Options &options)
{
    const bool summary = options.summary;
    const auto fail = [&](const std::string &reason) {
        const std::string message = fmt::format("{}: {}", entry.item.place, reason);
        entry.output = options.text ? "Error: " + message + "\n" : errorLine(entry.item.document.line, message);
        entry.messages.push_back(message);
        entry.failed = true;
    };
    const auto job = attempt([&] {
        Json document = parse(entry.item.document);
        return summary && !options.text ? context.prepareToRun(std::move(document))
                                        : context.prepare(std::move(document));
    });
    if (!job) {
        fail(inWords(job.error()));
        return;
    }
    entry.messages = placed(entry.item.place, job->remarks);
    thread_local Contacts contacts;
    contacts.clear();
    RunOptions how{.recordEvents = !summary};
    if (summary) {
        how.stopAfter = [&](const Event &event, const Outcome &soFar) {
            contacts.note(event, soFar, job->file.strike);
            return false;
        };
    }
    const Outcome &outcome = simulator().run(job->file.shot(), job->physics->resolver, how);
    if (outcome.end == End::Failed)
        fail(outcome.error);
    else if (options.text)
        entry.output = toTextReport({job->file, outcome});
    else
        entry.output = summary ? summaryToLine(job->file, outcome, contacts) : replayToLine(job->file, outcome);
}

/// Enough to keep the threads busy, and no more than has arrived: whoever writes the input may be waiting for
/// the answers.
std::vector<Entry> readBatch(Input &input, std::size_t most)
{
    constexpr std::size_t mostBytes = std::size_t{4} << 20U;

    std::vector<Entry> batch;
    std::size_t bytes = 0;
    while (auto item = input.next()) {
        bytes += item->document.text.size();
        batch.push_back({std::move(*item)});
        if (batch.size() >= most || bytes >= mostBytes || input.mightWait())
            break;
    }
    return batch;
}

} // namespace

int run(const Options &options)
{
    Input input(options.file);
    CommandContext context(options);
    const auto batchSize = 128 * static_cast<std::size_t>(context.pool()->maxThreadCount());
    Progress progress("shots");
    std::size_t count = 0;
    bool anyFailed = false;
    const auto read = [&] { return readBatch(input, batchSize); };
    const auto finishReading = qScopeGuard([&] { context.pool()->waitForDone(); }); // after a failed write
    for (auto batch = read(); !batch.empty();) {
        // Reading is a share of the work too. It goes ahead only of input that is there, so as never to hold up
        // answers.
        const double share = input.shareRead();
        const bool readsAhead = !input.mightWait();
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
            printText(entry.output);
            printText("\n");
        }
        if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
            return badInput;
        batch = readsAhead ? next.takeResult() : read();
        progress.show(count, share);
    }
    if (count == 0)
        return complain(input.name() + " holds no shot");
    return anyFailed ? badInput : done;
}

} // namespace baize::cli
