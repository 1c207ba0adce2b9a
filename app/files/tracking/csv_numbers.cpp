#include "csv_numbers.h"

#include <QRegularExpression>

#include <cmath>

namespace baize {

bool isNumber(const QString &cell)
{
    return numberIn(cell, u'.') || clockTimeIn(cell);
}

bool isAmbiguous(const QString &cell)
{
    static const QRegularExpression either(R"(^[-+\x{2212}]?[1-9]\d{0,2}[.,]\d{3}$)");
    return either.match(cell).hasMatch();
}

std::optional<QChar> decimalMarkIn(const QString &cell)
{
    const qsizetype last = std::max(cell.lastIndexOf(u'.'), cell.lastIndexOf(u','));
    return last < 0 || cell.count(cell[last]) > 1 || isAmbiguous(cell) ? std::nullopt : std::optional(cell[last]);
}

std::optional<double> numberIn(const QString &cell, QChar decimalMark)
{
    static const QRegularExpression grouped(
        R"(^[-+]?[1-9]\d{0,2}(([.,'\x{2019}\p{Zs}])\d{3}(\2\d{3})*)(?:$|(?!\2)[.,]\d*$))");
    constexpr QChar minusSign(0x2212);

    QString text = QString(cell).replace(minusSign, u'-');
    if (const auto match = grouped.match(text); match.hasMatch() && !(isAmbiguous(text) && text.contains(decimalMark)))
        text.remove(match.captured(2));
    bool isValid = false;
    const double value = text.replace(u',', u'.').toDouble(&isValid);
    return isValid && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::optional<double> clockTimeIn(const QString &cell)
{
    static const QRegularExpression clock(R"(^(?:(\d{1,3}):)?(\d{1,3}):([0-5]\d(?:[.,]\d+)?)$)");

    const QRegularExpressionMatch match = clock.match(cell);
    if (!match.hasMatch())
        return std::nullopt;
    return 3600 * match.captured(1).toDouble() + 60 * match.captured(2).toDouble()
           + match.captured(3).replace(u',', u'.').toDouble();
}

} // namespace baize
