#include "diagram.h"

#include "analysis/paths.h"
#include "analysis/shot_summary.h"
#include "svg_writer.h"
#include "table/angles.h"
#include "table/ball_set.h"
#include "table/cloth_marks.h"
#include "table_colours.h"
#include "text/events.h"
#include "text/messages.h"

#include <fmt/format.h>

#include <set>

namespace baize {
namespace {

constexpr double pageWidth = 1200; // px
constexpr double margin = 24;
constexpr const char *ink = "#1d2125";
constexpr const char *ghostDashes = "3 3.5";

std::string hex(std::uint32_t colour)
{
    return fmt::format("#{:06x}", colour);
}

std::string_view dashesOf(Motion motion)
{
    return motion == Motion::Rolling ? "none" : motion == Motion::Sliding ? "7 5" : "0.1 6";
}

QStringList wrapped(std::string_view text)
{
    constexpr int widest = 140; // characters
    QStringList lines;
    for (const QString &word : printableInXml(text).left(8L * widest).split(' ', Qt::SkipEmptyParts)) {
        if (lines.isEmpty() || lines.back().size() + word.size() >= widest)
            lines << word;
        else
            lines.back() += ' ' + word;
    }
    return lines;
}

class Diagram {
public:
    Diagram(const PlayedShot &file, SvgWriter &svg)
        : m_svg(svg)
        , m_file(file)
        , m_layout(file.shot.layout)
        , m_table(m_layout.table.geometry())
        , m_summary(summarise(file))
        , m_scale((pageWidth - 2 * margin) / (std::max(m_table.length, m_table.width) + 2 * shownRail))
        , m_top(margin + (file.shot.name.empty() ? 0 : 38))
        , m_note(wrapped(file.shot.note))
    {
    }

    [[nodiscard]] double bottomOfTable() const { return m_top + m_scale * (m_table.width + 2 * shownRail); }
    [[nodiscard]] double pageHeight() const { return bottomOfTable() + 90 + 22 * static_cast<double>(m_note.size()); }

    /// As an `svg` element.
    void draw()
    {
        const double bottom = bottomOfTable();
        const double height = pageHeight();
        m_svg.open("svg", {{"xmlns", svgNamespace},
                           {"width", pageWidth},
                           {"height", height},
                           {"viewBox", fmt::format("0 0 {} {:.2f}", pageWidth, height)},
                           {"font-family", "Inter, sans-serif"},
                           {"stroke-linecap", "round"},
                           {"stroke-linejoin", "round"}});
        m_svg.title(m_file.shot.name.empty() ? translated(PHRASE("Diagram", "A shot")) : m_file.shot.name);
        m_svg.add("rect", {{"width", pageWidth}, {"height", height}, {"fill", "#fff"}});
        write({margin, margin + 20}, m_file.shot.name, 24);
        drawTable();
        drawAim();
        drawPaths();
        drawGhostBall();
        drawBalls();
        drawStroke(bottom + 42);
        drawKey(bottom + 30);
        for (int line = 0; line < m_note.size(); ++line)
            write({margin, bottom + 96 + 22 * line}, m_note[line].toStdString(), 15);
        m_svg.close();
    }

private:
    using Point = SvgWriter::Point;

    void write(const Point &place, std::string_view text, double size, const char *anchor = "start")
    {
        m_svg.text(place, text, size, ink, anchor);
    }

    [[nodiscard]] Point at(const Vec3 &point) const
    {
        return {margin + m_scale * (shownRail + point.x()), m_top + m_scale * (shownRail + m_table.width - point.y())};
    }

    void drawTable()
    {
        const TableColours colours = coloursOf(m_layout.preset->kind);
        const auto slab = [&](double beyond, std::uint32_t fill, double round) {
            const Point corner = at({-beyond, m_table.width + beyond, 0});
            m_svg.add("rect", {{"x", corner.x},
                               {"y", corner.y},
                               {"width", m_scale * (m_table.length + 2 * beyond)},
                               {"height", m_scale * (m_table.width + 2 * beyond)},
                               {"rx", m_scale * round},
                               {"fill", hex(fill)}});
        };
        slab(shownRail, colours.rail, 0.06);
        slab(cushionDepth, colours.cushion, 0);
        slab(0, colours.cloth, 0);
        for (const Circle &pocket : m_table.pockets)
            m_svg.disc(at(pocket.center), m_scale * pocket.radius, hex(colours.pocket));
        for (const Line &cushion : m_table.lines)
            m_svg.line({at(cushion.from), at(cushion.to)}, hex(colours.nose), 1.5);
        for (const Circle &arc : m_table.arcs) {
            if (m_layout.table.isOverBed(arc.center))
                m_svg.disc(at(arc.center), m_scale * arc.radius, hex(colours.nose));
        }
        drawMarks();
    }

    void drawMarks()
    {
        constexpr const char *chalk = "#6fae9a";

        const ClothMarks marks = clothMarksOf(m_table, m_layout.preset->kind);
        for (const std::vector<Vec3> &line : marks.lines) {
            std::vector<Point> points;
            for (const Vec3 &point : line)
                points.push_back(at(point));
            m_svg.line(points, chalk, 0.8);
        }
        for (const Vec3 &spot : marks.spots)
            m_svg.disc(at(spot), 1.5, chalk);
        for (const Vec3 &sight : diamondsOf(m_table, m_layout.preset->kind))
            m_svg.disc(at(sight), 3, "#eee6d4");
    }

    /// Where the cue pointed, as far as the edge of the bed, so that squirt, swerve and the cut show against it.
    /// It is dark, as no ball's path is.
    void drawAim()
    {
        if (!m_file.shot.strike)
            return;
        const Vec3 start = m_layout.position(m_file.shot.strike->ball);
        const Vec3 way = headingOf(m_file.shot.strike->stroke.direction);
        double reach = m_table.length + m_table.width;
        for (const auto &[axis, size] : {std::pair(0, m_table.length), std::pair(1, m_table.width)}) {
            if (std::abs(way[axis]) > 1e-9)
                reach = std::min(reach, ((way[axis] > 0 ? size : 0) - start[axis]) / way[axis]);
        }
        m_svg.open("g", {{"id", "aim-line"}});
        m_svg.line({at(start), at(start + std::max(reach, 0.0) * way)}, ink, 1);
        m_svg.close();
    }

    void ghostBall(const Point &centre, double radius, std::string_view colour)
    {
        m_svg.add("circle", {{"cx", centre.x},
                             {"cy", centre.y},
                             {"r", radius},
                             {"fill", "#fff"},
                             {"fill-opacity", 0.3},
                             {"stroke", colour},
                             {"stroke-width", 1.4},
                             {"stroke-dasharray", ghostDashes}});
    }

    void drawGhostBall()
    {
        if (!m_summary || !m_summary->hit)
            return;
        m_svg.open("g", {{"id", "ghost-ball"}});
        ghostBall(at(m_summary->hit->ghost), m_scale * m_layout.balls[m_file.shot.strike->ball].params.radius, "#fff");
        m_svg.close();
    }

    /// One arrowhead, on a path that is long enough to hold it clear of the balls at its ends.
    void drawArrow(std::span<const Vec3> path, std::string_view colour)
    {
        constexpr double shortest = 56; // px
        constexpr double length = 13;
        constexpr double width = 10;
        constexpr double share = 0.4; // of the way along, since paths tend to cross in their middles

        const auto stepTo = [&](std::size_t index) { return flat(path[index] - path[index - 1]); };
        double left = 0;
        for (std::size_t index = 1; index < path.size(); ++index)
            left += stepTo(index).norm();
        if (left * m_scale < shortest)
            return;
        left *= share;
        std::size_t index = 1;
        for (; index + 1 < path.size() && stepTo(index).norm() < left; ++index)
            left -= stepTo(index).norm();
        const Vec3 way = stepTo(index).normalized();
        const Vec3 middle = path[index - 1] + left * way;
        const Vec3 along = length / 2 / m_scale * way;
        const Vec3 across = width / 2 / m_scale * way.cross(Vec3::UnitZ());
        m_svg.polygon({at(middle + along), at(middle - along + across), at(middle - along - across)}, colour);
    }

    void drawPaths()
    {
        const auto colourOf = [&](std::size_t ball) { return hex(m_layout.labels[ball].look.pale()); };
        std::set<std::pair<std::size_t, double>> contacts; // a ball and a time
        for (const Event &event : m_file.outcome.events) {
            for (const BallChange &change :
                 isContact(event) ? m_file.outcome.changesOf(event) : std::span<const BallChange>())
                contacts.emplace(change.ball, event.time);
        }
        // Each ball's way since its last contact.
        std::vector<std::vector<Vec3>> legs(m_layout.balls.size());
        for (const Stretch &stretch : tracePaths(m_file.replay())) {
            std::vector<Point> points;
            for (const Vec3 &point : stretch.points)
                points.push_back(at(point));
            m_svg.line(points, colourOf(stretch.ball), stretch.motion == Motion::Airborne ? 3 : 2,
                       dashesOf(stretch.motion));
            std::ranges::copy(stretch.points, std::back_inserter(legs[stretch.ball]));
            if (contacts.contains({stretch.ball, stretch.end}))
                drawArrow(std::exchange(legs[stretch.ball], {}), colourOf(stretch.ball));
        }
        for (std::size_t ball = 0; ball < legs.size(); ++ball)
            drawArrow(legs[ball], colourOf(ball));
    }

    void drawBalls()
    {
        for (std::size_t ball = 0; ball < m_layout.balls.size(); ++ball) {
            if (!m_layout.isUp(ball))
                continue;
            const BallLook look = m_layout.labels[ball].look;
            const double radius = m_scale * m_layout.balls[ball].params.radius;
            const Point start = at(m_layout.position(ball));
            if (const Vec3 &end = m_file.outcome.finalStates[ball].position; end != m_layout.position(ball))
                m_svg.disc(at(end), radius, "none", hex(look.pale()));
            m_svg.disc(start, radius, look.pattern == BallLook::Striped ? "#fff" : hex(look.colour), ink);
            if (look.pattern == BallLook::Striped)
                m_svg.add("ellipse", {{"cx", start.x},
                                      {"cy", start.y},
                                      {"rx", 0.97 * radius},
                                      {"ry", 0.7 * radius},
                                      {"fill", hex(look.colour)}});
            if (look.number > 0) {
                m_svg.disc(start, 0.6 * radius, "#fff");
                write({start.x, start.y + 0.32 * radius}, std::to_string(look.number), 0.88 * radius, "middle");
            }
        }
    }

    void drawStroke(double y)
    {
        if (!m_summary)
            return;
        const Stroke &stroke = m_file.shot.strike->stroke;
        m_svg.disc({margin + 22, y}, 22, "#f7f2e2", ink);
        m_svg.disc({margin + 22 + 22 * stroke.side, y - 22 * stroke.height}, 4.5, "#2f68b0");
        write({margin + 58, y - 7}, strokeInWords(stroke, m_summary->ballSpeed), 15);
        if (m_summary->hit)
            write({margin + 58, y + 17}, inWords(*m_summary->hit), 15);
    }

    void drawKey(double y)
    {
        constexpr double column = 130; // px
        constexpr double left = pageWidth - margin - 3 * column + 16;

        const auto label = [&](double x, const Phrase &name) { write({x + 40, y + 5}, translated(name), 15); };
        double x = left;
        for (const auto &[motion, name] : {std::pair(Motion::Sliding, PHRASE("Diagram", "sliding")),
                                           {Motion::Rolling, PHRASE("Diagram", "rolling")},
                                           {Motion::Airborne, PHRASE("Diagram", "in the air")}}) {
            m_svg.line({{x, y}, {x + 32, y}}, ink, motion == Motion::Airborne ? 3 : 2, dashesOf(motion));
            label(x, name);
            x += column;
        }
        y += 24;
        m_svg.line({{left, y}, {left + 32, y}}, ink, 1);
        label(left, PHRASE("Diagram", "aim"));
        ghostBall({left + column + 16, y}, 9, ink);
        label(left + column, PHRASE("Diagram", "ghost ball"));
        m_svg.disc({left + 2 * column + 16, y}, 9, "none", ink);
        label(left + 2 * column, PHRASE("Diagram", "at rest"));
    }

    SvgWriter &m_svg;
    const PlayedShot &m_file;
    const Layout &m_layout;
    const TableGeometry &m_table;
    std::optional<ShotSummary> m_summary;
    double m_scale; ///< px/m
    double m_top;
    QStringList m_note;
};

} // namespace

std::string toSvg(const PlayedShot &file)
{
    SvgWriter svg;
    Diagram(file, svg).draw();
    return svg.finish();
}

std::string toSvgSheet(std::span<const PlayedShot> files)
{
    SvgWriter svg;
    std::vector<int> tops{0};
    for (const PlayedShot &file : files)
        tops.push_back(tops.back() + static_cast<int>(Diagram(file, svg).pageHeight()));
    svg.open("svg",
             {{"xmlns", svgNamespace}, {"width", fmt::to_string(pageWidth)}, {"height", fmt::to_string(tops.back())}});
    for (std::size_t index = 0; index < files.size(); ++index) {
        svg.open("g", {{"transform", fmt::format("translate(0 {})", tops[index])}});
        Diagram(files[index], svg).draw();
        svg.close();
    }
    svg.close();
    return svg.finish();
}

} // namespace baize
