#pragma once

#include <QStringList>

#include <vector>

namespace baize {

/// What one cell of a tracker's heading says. "White X (cm)" is the x of `white`, in `cm`.
struct ColumnTitle {
    enum class Kind : std::uint8_t { Other, X, Y, Time, Frame, Likelihood, Ball, Shot };

    Kind kind = Kind::Other;
    QString ball = {}; ///< in lower case, as are `unit` and `words`
    QString unit = {};
    QStringList words = {}; ///< the words of the ball's name
    /// How doubtful it is that a Ball column names the ball. It is 0 if the column surely does, and more for a title
    /// such as `id`, which may mean something else.
    qsizetype doubt = 0;

    [[nodiscard]] bool isPlace() const { return kind == Kind::X || kind == Kind::Y; }
    [[nodiscard]] bool isInPixels() const { return unit == u"px"; }
};

/// Returns a title for each cell. The x and y of a velocity, an error or the like are of the kind Other.
[[nodiscard]] std::vector<ColumnTitle> titlesOf(const QStringList &heading);

} // namespace baize
