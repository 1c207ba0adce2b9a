#include "tracked_csv.h"

#include "csv_numbers.h"
#include "films.h"
#include "track_columns.h"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <set>

namespace baize {
namespace {

using Track = TrackColumns::Track;

/// Where a tracker has lost the ball.
bool isGap(const QString &cell)
{
    static const QStringList words{"nan", "na", "n/a", "#n/a", "null", "none", "-"};
    return cell.isEmpty() || words.contains(cell, Qt::CaseInsensitive);
}

/// A line that begins with # is a comment, unless that begins the name of a ball or a shot, as in #1.
bool holdsPositions(const CsvRow &row, const TrackColumns &columns)
{
    const auto hasTimeAndPlace = [&](const Track &track) {
        const QString x = row.cell(track.x.column);
        return isNumber(row.cell(track.time.column)) && (isNumber(x) || isGap(x));
    };
    if (row.line <= columns.lastLineAbove || row.cells == columns.heading.cells)
        return false;
    const bool opensWithName = columns.ball == 0 || columns.shot == 0;
    return !row.caption() || isNumber(row.cell(0))
           || (opensWithName && std::ranges::any_of(columns.tracks, hasTimeAndPlace));
}

/// Reads the numbers of a sheet, whose other cells settle whether 1,040 is about one or about a thousand.
class NumberReader {
public:
    NumberReader(std::string_view text, const TrackColumns &columns, const TrackingOptions &options)
        : m_columns(columns)
    {
        if (!options.decimal.empty()) {
            m_marks.insert(options.decimal == "comma" ? u',' : u'.');
            return;
        }
        readCsv(text, columns.separator, [&](const CsvRow &row) {
            for (const Track &track :
                 holdsPositions(row, columns) ? std::span(columns.tracks) : std::span<const Track>()) {
                for (const qsizetype column : {track.time.column, track.x.column, track.y.column})
                    note(column, row.cell(column));
            }
            return true;
        });
    }

    [[nodiscard]] double at(const CsvRow &row, qsizetype column) const
    {
        const QString cell = row.cell(column);
        const auto own = m_marksByColumn.find(column);
        const std::set<QChar> &marks = own == m_marksByColumn.end() ? m_marks : own->second;
        const bool isPlainCsv = marks.empty() && m_columns.separator == ',' && cell.contains(u'.');
        if (marks.size() != 1 && !isPlainCsv && isAmbiguous(cell))
            refuse(row, column,
                   PHRASE("Files", "a number whose mark is plainly for its decimals or its thousands; give --decimal "
                                   "point or --decimal comma"));
        const auto number = numberIn(cell, marks.empty() ? u'.' : *marks.begin());
        if (!number)
            refuse(row, column, PHRASE("Files", "a number"));
        return *number;
    }

    [[noreturn]] void refuse(const CsvRow &row, qsizetype column, const Message &expected) const
    {
        throw InputError(PHRASE("Files", "line {0}: {1} is {2}; expected {3}")
                             .with(row.line, quote(m_columns.heading.cell(column).toStdString()),
                                   quote(row.cell(column).toStdString()), expected));
    }

private:
    void note(qsizetype column, const QString &cell)
    {
        if (const auto mark = decimalMarkIn(cell)) {
            m_marks.insert(*mark);
            m_marksByColumn[column].insert(*mark);
        }
    }

    const TrackColumns &m_columns;
    std::set<QChar> m_marks; ///< the decimal marks that are sure
    std::map<qsizetype, std::set<QChar>> m_marksByColumn;
};

/// Gathers the rows into films.
class FilmReader {
public:
    FilmReader(const TrackColumns &columns, const NumberReader &numbers, const TrackingOptions &options)
        : m_columns(columns)
        , m_numbers(numbers)
        , m_options(options)
        , m_caption(columns.caption)
    {
    }

    void read(const CsvRow &row)
    {
        if (!holdsPositions(row, m_columns)) {
            if (row.line > m_columns.lastLineAbove && row.cells != m_columns.heading.cells)
                m_caption = row.caption().value_or(QString());
            return;
        }
        // With commas between the cells, a comma in a number would shift every cell after it.
        if (!std::ranges::all_of(row.cells.mid(m_columns.heading.cells.size()), &QString::isEmpty))
            throw InputError(PHRASE("Files", "line {0} has {1} cells; expected at most the heading's {2}. If the "
                                             "heading is at fault, give one with --columns")
                                 .with(row.line, row.cells.size(), m_columns.heading.cells.size()));
        // A spreadsheet's user often names a shot or a ball only in its first row.
        for (const auto &[column, name] : {std::pair(m_columns.shot, &m_shot), {m_columns.ball, &m_ball}}) {
            if (column && !row.cell(*column).isEmpty())
                *name = row.cell(*column);
        }
        const auto [entry, isNew] = m_indices.emplace(m_shot.toLower(), films.size());
        if (isNew)
            films.push_back({nameIn(row, m_shot), m_options.cueBall});
        for (const Track &track : m_columns.tracks)
            readPoint(row, track, films[entry->second]);
        m_caption.clear();
    }

    std::vector<Film> films;

private:
    [[nodiscard]] static std::string nameIn(const CsvRow &row, const QString &name)
    {
        if (name.contains(QChar::ReplacementCharacter))
            throw InputError(
                PHRASE("Files", "line {0} is of {1}, a name that is neither UTF-8 nor UTF-16; save the file as UTF-8")
                    .with(row.line, quote(name.toStdString())));
        return name.toStdString();
    }

    [[nodiscard]] double secondsAt(const CsvRow &row, const TrackColumns::Measure &time) const
    {
        if (const auto clock = clockTimeIn(row.cell(time.column)))
            return *clock;
        return m_numbers.at(row, time.column) * secondsIn(time.unit, m_options.framesPerSecond);
    }

    [[nodiscard]] bool isSeen(const CsvRow &row, const Track &track) const
    {
        if (isGap(row.cell(track.x.column)) || isGap(row.cell(track.y.column)))
            return false;
        const QString likelihood = track.likelihood ? row.cell(*track.likelihood).toLower() : QString();
        if (isGap(likelihood) || likelihood == u"true")
            return true;
        return likelihood != u"false" && m_numbers.at(row, *track.likelihood) >= m_options.leastLikelihood;
    }

    /// Tracker and Kinovea can write one ball's track after another's, each under its name.
    void followCaptions(const CsvRow &row, double time, Film &film)
    {
        const bool beginsAgain = std::exchange(m_lastTime, time) >= time;
        if (m_firstCaption && beginsAgain && !m_caption.isEmpty() && film.balls.size() == 1
            && !m_firstCaption->isEmpty()) {
            auto first = film.balls.extract(film.balls.begin());
            first.key() = nameIn(row, m_firstCaption->toLower());
            film.balls.insert(std::move(first));
        }
        if (!m_firstCaption)
            m_firstCaption = m_caption;
        else if (beginsAgain && !m_caption.isEmpty())
            m_stackedBall = m_caption;
    }

    void readPoint(const CsvRow &row, const Track &track, Film &film)
    {
        if (m_columns.tracks.size() == 1 && !m_columns.ball && !m_columns.shot && !isGap(row.cell(track.time.column)))
            followCaptions(row, secondsAt(row, track.time), film);
        const QString &ball = !m_stackedBall.isEmpty() ? m_stackedBall : track.ball.isEmpty() ? m_ball : track.ball;
        Fixes &fixes = film.balls[nameIn(row, ball.toLower())];
        const auto metres
            = [&](const TrackColumns::Measure &axis) { return m_numbers.at(row, axis.column) * axis.unit.scale; };
        if (isSeen(row, track))
            fixes.push_back({secondsAt(row, track.time), Vec3{metres(track.x), metres(track.y), 0}});
        else
            ++film.unseen;
    }

    const TrackColumns &m_columns;
    const NumberReader &m_numbers;
    const TrackingOptions &m_options;
    std::map<QString, std::size_t> m_indices; ///< of the films, by id
    QString m_shot = "1";
    QString m_ball = "cue";

    QString m_caption; ///< the last since a row of positions
    std::optional<QString> m_firstCaption;
    QString m_stackedBall;
    double m_lastTime = -HUGE_VAL;
};

/// The units of those columns of every track, each once.
std::string unitsOf(const TrackColumns &columns, std::initializer_list<TrackColumns::Measure Track::*> measures)
{
    std::set<std::string_view> names;
    for (const Track &track : columns.tracks) {
        for (const auto measure : measures)
            names.insert((track.*measure).unit.name);
    }
    return fmt::format("{}", fmt::join(names, ", "));
}

} // namespace

Tracking readTrackedCsv(std::string_view text, const TrackingOptions &options)
{
    const TrackColumns columns = readTrackColumns(text, options);
    Tracking tracking{.lengthUnit = unitsOf(columns, {&Track::x, &Track::y}),
                      .timeUnit = unitsOf(columns, {&Track::time})};
    const TableChoice table = chooseTrackedTable({}, options, tracking.notes);
    const NumberReader numbers(text, columns, options);
    FilmReader reader(columns, numbers, options);
    readCsv(text, columns.separator, [&](const CsvRow &row) {
        reader.read(row);
        return true;
    });
    if (reader.films.empty())
        throw InputError(
            PHRASE("Files", "it has a heading, on line {0}, and no positions below it").with(columns.heading.line));

    if (const auto unused = columns.unused(); !unused.empty())
        tracking.notes.push_back(
            PHRASE("Files", "these columns are not used: {0}. If one holds positions, name it with --columns")
                .with(someNames(unused)));
    if (options.framesPerSecond > 0 && tracking.timeUnit != "frames")
        tracking.notes.emplace_back(PHRASE("Files", "--fps is not used, since the file has times"));
    for (Film &film : reader.films)
        addFilm(tracking, std::move(film), table);
    return tracking;
}

} // namespace baize
