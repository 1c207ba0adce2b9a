#include "csv_reader.h"

#include "core/error.h"
#include "core/json.h"
#include "files/io/text_input.h"

#include <QRegularExpression>
#include <QScopeGuard>

#include <csv.h>

#include <algorithm>

namespace baize {

std::optional<QString> CsvRow::caption() const
{
    static const QRegularExpression spreadsheetError(R"(^#(N/A|[A-Z/0]+[!?])$)");

    const bool isComment = cell(0).startsWith(u'#') && !cell(0).contains(spreadsheetError);
    if (!isComment && !std::ranges::all_of(cells.mid(1), &QString::isEmpty))
        return std::nullopt;
    return cells.join(u' ').mid(isComment ? 1 : 0).simplified();
}

void readCsv(std::string_view text, char separator, const std::function<bool(CsvRow)> &take)
{
    // Nothing may be thrown through libcsv, so it only fills this in.
    struct Found {
        QStringList cells;
        std::vector<QStringList> rows;
    } found;
    const auto endCell = [](void *bytes, std::size_t size, void *to) {
        QStringList &cells = static_cast<Found *>(to)->cells;
        if (cells.size() < static_cast<qsizetype>(mostKeys))
            cells << QString::fromUtf8(static_cast<const char *>(bytes), static_cast<qsizetype>(size))
                         .normalized(QString::NormalizationForm_KC)
                         .replace(QLatin1Char(undecodable), QChar::ReplacementCharacter)
                         .trimmed();
    };
    const auto endRow = [](int, void *to) {
        auto &[cells, rows] = *static_cast<Found *>(to);
        if (!std::ranges::all_of(cells, &QString::isEmpty))
            rows.push_back(cells);
        cells.clear();
    };

    csv_parser parser{};
    csv_init(&parser, 0);
    const auto release = qScopeGuard([&] { csv_free(&parser); });
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    csv_set_space_func(&parser, [](unsigned char letter) { return letter == ' ' ? 1 : 0; });
    for (std::size_t line = 1; !text.empty(); ++line) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
        const std::string_view piece = text.substr(0, end + (text.substr(end).starts_with("\r\n") ? 2 : 1));
        text.remove_prefix(piece.size());
        if (csv_parse(&parser, piece.data(), piece.size(), endCell, endRow, &found) != piece.size())
            throw InputError(PHRASE("Files", "line {0} is not valid CSV").with(line));
        if (text.empty())
            csv_fini(&parser, endCell, endRow, &found);
        for (QStringList &cells : std::exchange(found.rows, {})) {
            if (separator == ' ')
                cells.removeAll(QString());
            if (!take({line, std::move(cells)}))
                return;
        }
    }
}

} // namespace baize
