#include "track_columns.h"

#include "column_title.h"
#include "csv_numbers.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace baize {
namespace {

using Measure = TrackColumns::Measure;
using TitleKind = ColumnTitle::Kind;

constexpr qsizetype mostColumns = 500;

/// Works out the columns from one row, and the rows about it.
class HeadingReader {
public:
    /// `above` and `below` are the other rows that come before the positions.
    HeadingReader(const CsvRow &heading, std::span<const CsvRow> above, std::span<const CsvRow> below,
                  const TrackingOptions &options)
        : m_heading(heading)
        , m_above(above)
        , m_options(options)
        , m_titles(titlesOf(heading.cells))
    {
        // TrackMate and many spreadsheets give the units in a row of their own.
        static const QRegularExpression brackets(R"([()\[\]])");
        for (const CsvRow &row : below) {
            for (qsizetype column = 0; ColumnTitle & title : m_titles) {
                const QString cell = row.cell(column++).toLower();
                if (cell.contains(brackets) || findLengthUnit(cell.toStdString()) || findTimeUnit(cell.toStdString()))
                    title.unit = QString(cell).remove(brackets).section(u' ', -1);
            }
        }
    }

    void read(TrackColumns &columns) const
    {
        const std::vector<Pair> pairs = pairsOfPlaces();
        columns.shot = firstOf(TitleKind::Shot);
        columns.ball = ballColumnFor(pairs);
        const bool hasPlain
            = std::ranges::any_of(pairs, [&](const Pair &pair) { return title(pair.x).ball.isEmpty(); });
        for (const auto &[x, y] : pairs) {
            // Where a column names the ball, a second pair is something else about that ball.
            if (!columns.ball || !hasPlain || title(x).ball.isEmpty())
                columns.tracks.push_back(
                    {columns.ball ? QString() : title(x).ball, timeFor(x), lengthIn(x), lengthIn(y), likelihoodFor(x)});
        }
        if (!columns.ball)
            nameUnnamed(columns.tracks);
    }

private:
    struct Pair {
        qsizetype x;
        qsizetype y;
    };

    [[nodiscard]] const ColumnTitle &title(qsizetype column) const
    {
        return m_titles.at(static_cast<std::size_t>(column));
    }
    [[nodiscard]] std::string shown(qsizetype column) const { return quote(m_heading.cell(column).toStdString()); }

    [[nodiscard]] std::vector<qsizetype> allOf(TitleKind kind) const
    {
        std::vector<qsizetype> found;
        for (qsizetype column = 0; column < std::ssize(m_titles); ++column) {
            if (title(column).kind == kind)
                found.push_back(column);
        }
        return found;
    }

    [[nodiscard]] std::optional<qsizetype> firstOf(TitleKind kind) const
    {
        const auto found = allOf(kind);
        return found.empty() ? std::nullopt : std::optional(found.front());
    }

    [[noreturn]] void refuseLone(qsizetype column, const char *lacking) const
    {
        throw InputError(PHRASE("Files", "line {0}: column {1} has no {2} to go with it; mend the heading, or give "
                                         "one with --columns")
                             .with(m_heading.line, shown(column), lacking));
    }

    [[nodiscard]] std::vector<Pair> pairsOfPlaces() const
    {
        std::vector<Pair> pairs;
        std::vector<qsizetype> ys = allOf(TitleKind::Y);
        for (const qsizetype x : allOf(TitleKind::X)) {
            const auto y = std::ranges::find_if(ys, [&](qsizetype other) {
                return title(other).words == title(x).words && title(other).isInPixels() == title(x).isInPixels();
            });
            if (y == ys.end())
                refuseLone(x, "y");
            pairs.push_back({x, *y});
            ys.erase(y);
        }
        if (!ys.empty())
            refuseLone(ys.front(), "x");
        // Beside a ball's calibrated place, its pixels are not needed.
        const std::vector<Pair> all = pairs;
        std::erase_if(pairs, [&](const Pair &pair) {
            return title(pair.x).isInPixels() && std::ranges::any_of(all, [&](const Pair &other) {
                       return !title(other.x).isInPixels() && title(other.x).words == title(pair.x).words;
                   });
        });
        return pairs;
    }

    /// An `id` beside several pairs counts the rows, and names no ball.
    [[nodiscard]] std::optional<qsizetype> ballColumnFor(std::span<const Pair> pairs) const
    {
        const auto candidates = allOf(TitleKind::Ball);
        if (candidates.empty())
            return std::nullopt;
        const qsizetype column = std::ranges::min(candidates, {}, [&](qsizetype each) { return title(each).doubt; });
        const auto plain = std::ranges::count_if(pairs, [&](const Pair &pair) { return title(pair.x).ball.isEmpty(); });
        const bool namesBalls
            = title(column).doubt == 0 ? plain == 1 || pairs.size() == 1 : plain == 1 && pairs.size() == 1;
        return namesBalls ? std::optional(column) : std::nullopt;
    }

    [[nodiscard]] Measure lengthIn(qsizetype column) const
    {
        const std::string given = title(column).unit.toStdString();
        const auto unit = findLengthUnit(!m_options.lengthUnit.empty() ? m_options.lengthUnit
                                         : given.empty()               ? "m"
                                                                       : given);
        if (!unit)
            throw InputError(PHRASE("Files",
                                    "line {0}: column {1} is in {2}; expected m, cm, mm, in or ft, so calibrate "
                                    "the tracker to the table. If it is in one of those, give --length-unit")
                                 .with(m_heading.line, shown(column), quote(given)));
        return {column, *unit};
    }

    /// The time column nearest before this one, since some trackers give each ball its own; or else the frame's number.
    [[nodiscard]] Measure timeFor(qsizetype place) const
    {
        const auto times = allOf(TitleKind::Time);
        const auto frames = firstOf(TitleKind::Frame);
        if (times.empty() || (frames && m_options.timeUnit == "frames"))
            return {frames.value(), findTimeUnit(m_options.timeUnit.empty() ? "frames" : m_options.timeUnit).value()};
        const qsizetype column = *std::prev(std::max(std::ranges::lower_bound(times, place), std::next(times.begin())));
        const std::string given = title(column).unit.toStdString();
        const auto unit = findTimeUnit(!m_options.timeUnit.empty() ? m_options.timeUnit : given.empty() ? "s" : given);
        if (!unit)
            throw InputError(PHRASE("Files",
                                    "line {0}: column {1} is in {2}; expected s, ms or frames. If it is in one "
                                    "of those, give --time-unit")
                                 .with(m_heading.line, shown(column), quote(given)));
        return {column, *unit};
    }

    /// The first of that ball's after its x, or else the last before it.
    [[nodiscard]] std::optional<qsizetype> likelihoodFor(qsizetype x) const
    {
        std::optional<qsizetype> found;
        for (const qsizetype column : allOf(TitleKind::Likelihood)) {
            if (title(column).words == title(x).words && (!found || *found < x))
                found = column;
        }
        return found;
    }

    /// Tracker names each ball in the row above, over its x or its own time. DeepLabCut has several such rows.
    void nameUnnamed(std::vector<TrackColumns::Track> &tracks) const
    {
        const auto isUnnamed = [](const TrackColumns::Track &track) { return track.ball.isEmpty(); };
        const auto unnamed = std::ranges::count_if(tracks, isUnnamed);
        for (auto row = m_above.rbegin(); row != m_above.rend() && (unnamed > 1 || tracks.size() == 1); ++row) {
            std::vector<TrackColumns::Track> named = tracks;
            std::set<QString> names;
            for (TrackColumns::Track &track : named) {
                if (const QString over = row->cell(track.x.column); isUnnamed(track))
                    track.ball = (over.isEmpty() ? row->cell(track.time.column) : over).toLower();
                names.insert(track.ball);
            }
            if (names.size() == named.size() && (!names.contains({}) || named.size() == 1)) {
                tracks = named;
                return;
            }
        }
        // Beside x2 and x3, a plain x is the first.
        for (int number = 0; TrackColumns::Track & track : tracks) {
            const auto isNumbered = [](const TrackColumns::Track &other) { return other.ball == u"2"; };
            if (isUnnamed(track) && (unnamed > 1 || std::ranges::any_of(tracks, isNumbered)))
                track.ball = QString::number(++number);
        }
    }

    const CsvRow &m_heading;
    std::span<const CsvRow> m_above;
    const TrackingOptions &m_options;
    std::vector<ColumnTitle> m_titles;
};

bool isHeading(const QStringList &cells)
{
    const auto titles = titlesOf(cells.mid(0, mostColumns));
    const auto has = [&](TitleKind kind) { return std::ranges::count(titles, kind, &ColumnTitle::kind) > 0; };
    return (has(TitleKind::X) || has(TitleKind::Y)) && (has(TitleKind::Time) || has(TitleKind::Frame));
}

bool hasNumber(const CsvRow &row)
{
    return std::ranges::any_of(row.cells, isNumber);
}

/// `given` is the heading of --columns, if there is one.
std::optional<TrackColumns> columnsUnder(std::span<const CsvRow> rows, char separator, const QStringList &given,
                                         const TrackingOptions &options)
{
    // With a heading of the user's, the positions begin at the first row that has a time and a place.
    const auto isFirst = [&](const CsvRow &row) {
        return given.isEmpty() ? isHeading(row.cells) : std::ranges::count_if(row.cells, isNumber) >= 3;
    };
    const auto first = std::ranges::find_if(rows, isFirst);
    if (first == rows.end())
        return std::nullopt;
    if (first->cells.size() > mostColumns)
        throw InputError(PHRASE("Files", "line {0} has {1} cells; expected at most {2}")
                             .with(first->line, first->cells.size(), mostColumns));

    const auto isPastHeading = [](const CsvRow &row) { return hasNumber(row) || row.caption().has_value(); };
    const auto body = given.isEmpty() ? std::find_if(first + 1, rows.end(), isPastHeading) : first;
    TrackColumns columns{separator, given.isEmpty() ? *first : CsvRow{first->line, given}};
    columns.lastLineAbove = body == rows.begin() ? 0 : std::prev(body)->line;
    if (first != rows.begin())
        columns.caption = std::prev(first)->caption().value_or(QString());
    const std::span<const CsvRow> none;
    HeadingReader(columns.heading, given.isEmpty() ? std::span(rows.begin(), first) : none,
                  given.isEmpty() ? std::span(first + 1, body) : none, options)
        .read(columns);
    return columns;
}

} // namespace

std::vector<std::string> TrackColumns::unused() const
{
    std::set<std::optional<qsizetype>> used{shot, ball};
    for (const Track &track : tracks)
        used.insert({track.time.column, track.x.column, track.y.column, track.likelihood});
    std::vector<std::string> titles;
    for (qsizetype column = 0; column < heading.cells.size(); ++column) {
        if (!used.contains(column) && !heading.cell(column).isEmpty())
            titles.push_back(heading.cell(column).toStdString());
    }
    return titles;
}

TrackColumns readTrackColumns(std::string_view text, const TrackingOptions &options)
{
    constexpr std::size_t mostRows = 50; // trackers put a few lines about the video first

    QStringList given;
    for (const std::string &name : options.columns)
        given << QString::fromStdString(name);
    if (!given.isEmpty() && !isHeading(given))
        throw InputError(PHRASE("Files", "--columns is {0}; expected a time and places, as in t,white_x,white_y")
                             .with(quote(given.join(u',').toStdString())));
    for (const char separator : {'\t', ';', ',', ' '}) {
        std::vector<CsvRow> rows;
        readCsv(text, separator, [&](CsvRow row) {
            rows.push_back(std::move(row));
            return rows.size() < mostRows;
        });
        if (auto columns = columnsUnder(rows, separator, given, options))
            return *columns;
    }
    throw InputError(PHRASE("Files", "it begins with {0}; expected JSON, or CSV with a heading such as t,ball,x,y or "
                                     "t,white_x,white_y,red_x,red_y. --columns gives a heading in place of the file's")
                         .with(quote(text.substr(0, std::min<std::size_t>(text.find_first_of("\r\n"), 200)))));
}

} // namespace baize
