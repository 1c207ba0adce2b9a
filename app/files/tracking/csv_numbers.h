#pragma once

#include <QString>

#include <optional>

// Numbers as spreadsheets write them in any country.
namespace baize {

/// With either decimal mark, or as a time such as 0:01:02.5.
[[nodiscard]] bool isNumber(const QString &cell);

/// Whether its one mark may as well part the thousands as the decimals, as in 1,040.
[[nodiscard]] bool isAmbiguous(const QString &cell);

/// The point or the comma that it surely has for its decimals, if it has one.
[[nodiscard]] std::optional<QChar> decimalMarkIn(const QString &cell);

/// `decimalMark` settles a cell that is ambiguous.
[[nodiscard]] std::optional<double> numberIn(const QString &cell, QChar decimalMark);

/// A time such as 0:01:02.5, in seconds.
[[nodiscard]] std::optional<double> clockTimeIn(const QString &cell);

} // namespace baize
