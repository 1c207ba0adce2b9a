#pragma once

#include <QStringList>

#include <functional>
#include <optional>
#include <string_view>

namespace baize {

struct CsvRow {
    std::size_t line; ///< the line on which the row ends
    QStringList cells;

    /// A cell beyond the end of the row is empty.
    [[nodiscard]] QString cell(qsizetype column) const { return cells.value(column); }

    /// Returns the row's text if the row is a comment, or has nothing but its first cell.
    [[nodiscard]] std::optional<QString> caption() const;
};

/// Calls `take` for each row of a CSV text that has any cell filled, until that returns false. Bytes that are
/// not UTF-8 become U+FFFD, and a run of spaces is one separator. Throws an InputError.
void readCsv(std::string_view text, char separator, const std::function<bool(CsvRow)> &take);

} // namespace baize
