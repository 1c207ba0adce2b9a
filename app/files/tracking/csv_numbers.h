#pragma once

#include <QString>

#include <optional>

// Numbers as spreadsheets write them in any country.
namespace baize {

/// Whether the cell is a number with either decimal mark, or a time such as 0:01:02.5.
[[nodiscard]] bool isNumber(const QString &cell);

/// Whether the cell's one mark could separate either thousands or decimals, as in 1,040.
[[nodiscard]] bool isAmbiguous(const QString &cell);

/// Returns the point or the comma that is surely the cell's decimal mark, if it has one.
[[nodiscard]] std::optional<QChar> decimalMarkIn(const QString &cell);

/// `decimalMark` settles a cell that is ambiguous.
[[nodiscard]] std::optional<double> numberIn(const QString &cell, QChar decimalMark);

/// Reads a time such as 0:01:02.5, and returns it in seconds.
[[nodiscard]] std::optional<double> clockTimeIn(const QString &cell);

} // namespace baize
