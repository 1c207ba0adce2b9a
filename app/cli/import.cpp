#include "context.h"
#include "files/formats/profile_file.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace baize::cli {
namespace {

/// What it returns is fit to run.
Json importOne(const Input::Item &item, CommandContext &context)
{
    Imported imported = importPooltool(Node(parse(item.document)));
    if (imported.isShot()) {
        showRemarks(item.place, context.prepare(imported).remarks);
    } else {
        std::ignore = context.physicsFor(readProfileSet(Node(imported.json)).on(TableKind::Pool));
        showNotes(item.place, imported.notes);
    }
    return std::move(imported.json);
}

} // namespace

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
