#include "diagram.h"

#include "analysis/paths.h"
#include "analysis/shot_summary.h"
#include "table/angles.h"
#include "table/ball_set.h"
#include "table/table_marks.h"
#include "text/events.h"
#include "text/messages.h"

#include <QXmlStreamWriter>

#include <fmt/format.h>

#include <set>

namespace baize {
namespace {

constexpr double pageWidth = 1200; // px
constexpr double margin = 24;
constexpr double railWidth = 0.14; // m
constexpr const char *svgNamespace = "http://www.w3.org/2000/svg";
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

/// XML cannot hold control characters at all, escaped or not.
QString printable(std::string_view text)
{
    QString clean = QString::fromUtf8(QByteArrayView(text)).simplified();
    return clean.removeIf([](QChar letter) { return letter.unicode() < 0x20 || letter.unicode() >= 0xFFFE; });
}

QStringList wrapped(std::string_view text)
{
    constexpr int widest = 140; // characters
    QStringList lines;
    for (const QString &word : printable(text).left(8L * widest).split(' ', Qt::SkipEmptyParts)) {
        if (lines.isEmpty() || lines.back().size() + word.size() >= widest)
            lines << word;
        else
            lines.back() += ' ' + word;
    }
    return lines;
}

class Diagram {
public:
    Diagram(const PlayedShot &file, QXmlStreamWriter &xml)
        : m_xml(xml)
        , m_file(file)
        , m_layout(file.shot.layout)
        , m_table(m_layout.table.geometry())
        , m_summary(summarise(file))
        , m_scale((pageWidth - 2 * margin) / (std::max(m_table.length, m_table.width) + 2 * railWidth))
        , m_top(margin + (file.shot.name.empty() ? 0 : 38))
        , m_note(wrapped(file.shot.note))
    {
    }

    [[nodiscard]] double bottomOfTable() const { return m_top + m_scale * (m_table.width + 2 * railWidth); }
    [[nodiscard]] double pageHeight() const { return bottomOfTable() + 90 + 22 * static_cast<double>(m_note.size()); }

    /// As an `svg` element.
    void draw()
    {
        const double bottom = bottomOfTable();
        const double height = pageHeight();
        open("svg", {{"xmlns", svgNamespace},
                     {"width", pageWidth},
                     {"height", height},
                     {"viewBox", fmt::format("0 0 {} {:.2f}", pageWidth, height)},
                     {"font-family", "Inter, sans-serif"},
                     {"stroke-linecap", "round"},
                     {"stroke-linejoin", "round"}});
        m_xml.writeTextElement(
            "title", printable(m_file.shot.name.empty() ? translated(PHRASE("Diagram", "A shot")) : m_file.shot.name));
        add("rect", {{"width", pageWidth}, {"height", height}, {"fill", "#fff"}});
        write({margin, margin + 20}, printable(m_file.shot.name), 24);
        drawTable();
        drawAim();
        drawPaths();
        drawGhostBall();
        drawBalls();
        drawStroke(bottom + 42);
        drawKey(bottom + 30);
        for (int line = 0; line < m_note.size(); ++line)
            write({margin, bottom + 96 + 22 * line}, m_note[line], 15);
        m_xml.writeEndElement();
    }

private:
    struct Attribute {
        Attribute(const char *key, double number)
            : name(key)
            , value(fmt::format("{:.2f}", number))
        {
        }
        Attribute(const char *key, std::string_view text)
            : name(key)
            , value(text)
        {
        }

        const char *name;
        std::string value;
    };

    struct Point {
        double x;
        double y;
    };

    void open(const char *element, std::initializer_list<Attribute> attributes)
    {
        m_xml.writeStartElement(element);
        for (const auto &[name, value] : attributes)
            m_xml.writeAttribute(name, QString::fromStdString(value));
    }

    void add(const char *element, std::initializer_list<Attribute> attributes)
    {
        open(element, attributes);
        m_xml.writeEndElement();
    }

    void write(const Point &place, const QString &text, double size, const char *anchor = "start")
    {
        open("text", {{"x", place.x}, {"y", place.y}, {"font-size", size}, {"fill", ink}, {"text-anchor", anchor}});
        m_xml.writeCharacters(text);
        m_xml.writeEndElement();
    }

    [[nodiscard]] Point at(const Vec3 &point) const
    {
        return {margin + m_scale * (railWidth + point.x()), m_top + m_scale * (railWidth + m_table.width - point.y())};
    }

    void disc(const Point &centre, double radius, std::string_view fill, std::string_view stroke = "none")
    {
        add("circle", {{"cx", centre.x},
                       {"cy", centre.y},
                       {"r", radius},
                       {"fill", fill},
                       {"stroke", stroke},
                       {"stroke-width", 1.2}});
    }

    static std::string listOf(const std::vector<Point> &points)
    {
        std::string list;
        for (const auto &[x, y] : points)
            list += fmt::format("{:.2f},{:.2f} ", x, y);
        return list;
    }

    void line(const std::vector<Point> &points, std::string_view colour, double width, std::string_view dashes = "none")
    {
        add("polyline", {{"points", listOf(points)},
                         {"fill", "none"},
                         {"stroke", colour},
                         {"stroke-width", width},
                         {"stroke-dasharray", dashes}});
    }

    void drawTable()
    {
        const bool isCarom = m_layout.preset->kind == TableKind::Carom;
        const auto slab = [&](double beyond, const char *fill, double round) {
            const Point corner = at({-beyond, m_table.width + beyond, 0});
            add("rect", {{"x", corner.x},
                         {"y", corner.y},
                         {"width", m_scale * (m_table.length + 2 * beyond)},
                         {"height", m_scale * (m_table.width + 2 * beyond)},
                         {"rx", m_scale * round},
                         {"fill", fill}});
        };
        slab(railWidth, "#5c3823", 0.06);
        slab(cushionDepth, isCarom ? "#1d5388" : "#13694a", 0);
        slab(0, isCarom ? "#2468ac" : "#1a835b", 0);
        for (const Circle &pocket : m_table.pockets)
            disc(at(pocket.center), m_scale * pocket.radius, "#121212");
        for (const Line &cushion : m_table.lines)
            line({at(cushion.from), at(cushion.to)}, "#0c3a34", 1.5);
        for (const Circle &arc : m_table.arcs) {
            if (m_layout.table.isOverBed(arc.center))
                disc(at(arc.center), m_scale * arc.radius, "#0c3a34");
        }
        drawMarks();
    }

    void drawMarks()
    {
        constexpr const char *chalk = "#6fae9a";
        constexpr int stepsOfD = 36;

        const TableKind kind = m_layout.preset->kind;
        const double across = lineAcross(m_table, kind);
        line({at({across, 0, 0}), at({across, m_table.width, 0})}, chalk, 0.8);
        for (const Vec3 &sight : diamondsOf(m_table, kind))
            disc(at(sight), 3, "#eee6d4");
        if (kind != TableKind::Snooker)
            return;
        std::vector<Point> curve;
        for (int step = 0; step <= stepsOfD; ++step)
            curve.push_back(
                at(baulkSpot(m_table) + radiusOfD(m_table) * headingOf((90 + 180.0 * step / stepsOfD) * degree)));
        line(curve, chalk, 0.8);
        for (int colour = 2; colour <= 7; ++colour)
            disc(at(colourSpot(m_table, colour)), 1.5, chalk);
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
        open("g", {{"id", "aim-line"}});
        line({at(start), at(start + std::max(reach, 0.0) * way)}, ink, 1);
        m_xml.writeEndElement();
    }

    void ghostBall(const Point &centre, double radius, std::string_view colour)
    {
        add("circle", {{"cx", centre.x},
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
        open("g", {{"id", "ghost-ball"}});
        ghostBall(at(m_summary->hit->ghost), m_scale * m_layout.balls[m_file.shot.strike->ball].params.radius, "#fff");
        m_xml.writeEndElement();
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
        add("polygon",
            {{"points", listOf({at(middle + along), at(middle - along + across), at(middle - along - across)})},
             {"fill", colour}});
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
            line(points, colourOf(stretch.ball), stretch.motion == Motion::Airborne ? 3 : 2, dashesOf(stretch.motion));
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
                disc(at(end), radius, "none", hex(look.pale()));
            disc(start, radius, look.pattern == BallLook::Striped ? "#fff" : hex(look.colour), ink);
            if (look.pattern == BallLook::Striped)
                add("ellipse", {{"cx", start.x},
                                {"cy", start.y},
                                {"rx", 0.97 * radius},
                                {"ry", 0.7 * radius},
                                {"fill", hex(look.colour)}});
            if (look.number > 0) {
                disc(start, 0.6 * radius, "#fff");
                write({start.x, start.y + 0.32 * radius}, QString::number(look.number), 0.88 * radius, "middle");
            }
        }
    }

    void drawStroke(double y)
    {
        if (!m_summary)
            return;
        const Stroke &stroke = m_file.shot.strike->stroke;
        const auto degrees = [](double angle) { return fmt::format("{:.1f}", std::abs(angle) / degree); };
        disc({margin + 22, y}, 22, "#f7f2e2", ink);
        disc({margin + 22 + 22 * stroke.side, y - 22 * stroke.height}, 4.5, "#2f68b0");
        write({margin + 58, y - 7},
              printable(
                  inWords(PHRASE("Diagram", "Cue ball speed: {0}, {1} m/s. Tip: {2}. Cue raised {3}°.")
                              .with(inWords(paceOf(m_summary->ballSpeed)), fmt::format("{:.1f}", m_summary->ballSpeed),
                                    tipInWords(stroke), fmt::format("{:.0f}", stroke.elevation / degree)))),
              15);
        if (const auto &hit = m_summary->hit) {
            const Message cut = hit->thrown ? PHRASE("Diagram", "A cut of {0}°, with {1}° of throw.")
                                                  .with(degrees(hit->cut), degrees(*hit->thrown))
                                            : PHRASE("Diagram", "A cut of {0}°.").with(degrees(hit->cut));
            write({margin + 58, y + 17}, printable(inWords(cut)), 15);
        }
    }

    void drawKey(double y)
    {
        constexpr double column = 130; // px
        constexpr double left = pageWidth - margin - 3 * column + 16;

        const auto label
            = [&](double x, const Phrase &name) { write({x + 40, y + 5}, printable(translated(name)), 15); };
        double x = left;
        for (const auto &[motion, name] : {std::pair(Motion::Sliding, PHRASE("Diagram", "sliding")),
                                           {Motion::Rolling, PHRASE("Diagram", "rolling")},
                                           {Motion::Airborne, PHRASE("Diagram", "in the air")}}) {
            line({{x, y}, {x + 32, y}}, ink, motion == Motion::Airborne ? 3 : 2, dashesOf(motion));
            label(x, name);
            x += column;
        }
        y += 24;
        line({{left, y}, {left + 32, y}}, ink, 1);
        label(left, PHRASE("Diagram", "aim"));
        ghostBall({left + column + 16, y}, 9, ink);
        label(left + column, PHRASE("Diagram", "ghost ball"));
        disc({left + 2 * column + 16, y}, 9, "none", ink);
        label(left + 2 * column, PHRASE("Diagram", "at rest"));
    }

    QXmlStreamWriter &m_xml;
    const PlayedShot &m_file;
    const Layout &m_layout;
    const TableGeometry &m_table;
    std::optional<ShotSummary> m_summary;
    double m_scale; ///< px/m
    double m_top;
    QStringList m_note;
};

template <class Draw> std::string svgDocument(const Draw &draw)
{
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    draw(xml);
    xml.writeEndDocument();
    return bytes.toStdString();
}

} // namespace

std::string toSvg(const PlayedShot &file)
{
    return svgDocument([&](QXmlStreamWriter &xml) { Diagram(file, xml).draw(); });
}

std::string toSvgSheet(std::span<const PlayedShot> files)
{
    return svgDocument([&](QXmlStreamWriter &xml) {
        std::vector<int> tops{0};
        for (const PlayedShot &file : files)
            tops.push_back(tops.back() + static_cast<int>(Diagram(file, xml).pageHeight()));
        xml.writeStartElement("svg");
        xml.writeAttribute("xmlns", svgNamespace);
        xml.writeAttribute("width", QString::number(pageWidth));
        xml.writeAttribute("height", QString::number(tops.back()));
        for (std::size_t index = 0; index < files.size(); ++index) {
            xml.writeStartElement("g");
            xml.writeAttribute("transform", QStringLiteral("translate(0 %1)").arg(tops[index]));
            Diagram(files[index], xml).draw();
            xml.writeEndElement();
        }
    });
}

} // namespace baize
