#include "context.h"
#include "files/export/csv.h"
#include "files/export/diagram.h"
#include "files/io/storage.h"

namespace baize::cli {
namespace {

void writeCsv(const PlayedShot &file, const Options &options, const CsvRows &rows, const PieceWriter &write)
{
    if (options.step > 0)
        valueOf(writePathsCsv(file, options.step, write, rows));
    else
        write(eventsToCsv(file, rows));
}

void saveInFolder(const PlayedShot &file, std::size_t number, const Options &options)
{
    const std::string path = fmt::format("{}/shot-{}.{}", options.save, number, options.svg ? "svg" : "csv");
    refuseOverwriting(options.file, "--into", path);
    valueOf(savePieces(path, [&](const PieceWriter &write) {
        if (options.svg)
            write(toSvg(file));
        else
            writeCsv(file, options, {}, write);
    }));
}

} // namespace

int exportReplay(const Options &options)
{
    constexpr std::size_t mostOnSheet = 1000; // a browser is slow over more, and all are held until the last

    Input input(options.file);
    const CommandContext context(options, 1);
    auto item = input.next();
    if (!item)
        return complain(input.name() + " holds no replay");
    auto following = input.next();
    const bool isBatch = following.has_value();

    int status = done;
    bool hasHeading = false;
    std::vector<PlayedShot> sheet;
    for (std::size_t number = 1; item; item = std::exchange(following, input.next()), ++number) {
        if (sheet.size() == mostOnSheet)
            return complain(fmt::format("{}: one sheet takes at most {} diagrams; give --into DIR for a file each",
                                        item->place, mostOnSheet));
        const auto written = attempt([&] {
            PlayedShot file = valueOf(context.replayOf(*item));
            if (!options.save.empty()) {
                saveInFolder(file, number, options);
            } else if (options.svg) {
                sheet.push_back(std::move(file));
            } else {
                writeCsv(file, options, {isBatch ? number : 0, !hasHeading}, printText);
                hasHeading = true;
            }
        });
        if (!written && written.error().code == Error::Code::CannotWrite)
            return complain(written.error());
        if (!written)
            status = complain(written.error().in(item->place));
    }
    if (!sheet.empty())
        printText(isBatch ? toSvgSheet(sheet) : toSvg(sheet.front()));
    return status;
}

} // namespace baize::cli
