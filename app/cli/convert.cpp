#include "context.h"
#include "files/csv.h"
#include "files/diagram.h"
#include "files/profile_file.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace baize::cli {
namespace {

/// What it returns is fit to run.
Json importOne(const Input::Item &item, CommandContext &context)
{
    Imported imported = importPooltool(Node(parse(item.document)));
    if (imported.isShot()) {
        for (const std::string &remark : context.prepare(imported, item.place).remarks)
            complain(remark);
    } else {
        std::ignore = context.physicsFor(readProfileSet(Node(imported.json)).on(TableKind::Pool));
        showNotes(item.place, imported.notes);
    }
    return std::move(imported.json);
}

} // namespace

int exportReplay(const Options &options)
{
    Input input(options.file);
    CommandContext context(options, 1);
    const auto item = input.next();
    if (!item)
        return complain(input.name() + " holds no replay");
    if (const auto second = input.next(); second && !item->document.problem)
        return complain(second->place + ": a second document begins; export takes one replay or shot");
    const auto written = context.replayOf(*item).and_then([&](const PlayedShot &file) -> Result<void> {
        if (options.step > 0)
            return writePathsCsv(file, options.step, printText);
        printText(options.svg ? toSvg(file) : eventsToCsv(file));
        return {};
    });
    return written ? done : complain(written.error().in(item->place));
}

int importFile(const Options &options)
{
    Input input(options.file);
    CommandContext context(options, 1);
    auto item = input.next();
    if (!item)
        return complain(input.name() + ": it is empty");
    auto following = input.next();
    const bool isOneOfMany = following.has_value();
    int status = done;
    for (; item; item = std::exchange(following, input.next())) {
        if (const auto json = attempt([&] { return importOne(*item, context); }))
            printText(isOneOfMany ? toLine(*json) + "\n" : toIndented(*json));
        else
            status = complain(json.error().in(item->place));
    }
    return status;
}

} // namespace baize::cli
