#include "context.h"
#include "files/csv.h"
#include "files/diagram.h"
#include "files/pooltool.h"
#include "files/profile_file.h"
#include "files/storage.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace baize::cli {
namespace {

int emitText(std::string_view text)
{
    fmt::print("{}", text);
    return done;
}

} // namespace

int exportReplay(const Options &options)
{
    CommandContext context(options, 1);
    const auto document = context.input().next();
    if (!document)
        return complain(context.inputName() + " holds no replay");
    if (const auto second = context.input().next())
        return complain(context.placeOf(*second) + ": a second document begins; export takes one replay or shot");
    const auto text = context.replayOf(*document).and_then([&](const PlayedShot &file) -> Result<std::string> {
        if (options.svg)
            return toSvg(file);
        return options.step > 0 ? pathsToCsv(file, options.step) : eventsToCsv(file);
    });
    return text ? emitText(*text) : complain(fmt::format("{}: {}", context.placeOf(*document), inWords(text.error())));
}

int importFile(const Options &options)
{
    const QString path = QString::fromStdString(options.file);
    const Imported imported = valueOf(attemptFile(path, [&] {
        Imported result = importPooltool(Node(parseAnyFile(path)));
        // What is written must be fit to run.
        const Node node(result.json);
        const Profile profile
            = node.find("balls") ? readShot(node, defaultProfiles()).physics : readProfileSet(node).on(TableKind::Pool);
        std::ignore = valueOf(resolve(profile, Catalog(Catalog::standardFolders())));
        return result;
    }));
    for (const Message &note : imported.notes)
        complain(fmt::format("{}: note: {}", options.file, inWords(note)));
    return emitText(toIndented(imported.json));
}

} // namespace baize::cli
