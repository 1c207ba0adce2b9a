#include "drill_figure.h"

#include "files/export/svg_writer.h"
#include "table/cloth_marks.h"
#include "text/balls.h"

#include <QString>

namespace baize::web {
namespace {

constexpr double figureWidth = 1000; // px
constexpr double shownRail = 0.13;   // m
constexpr double labelRoom = 22;     // px
constexpr const char *black = "#000";
constexpr const char *white = "#fff";

/// The number or the letter by which a ball is known in black and white. A snooker red needs none.
std::string markOf(const BallLabel &ball)
{
    if (ball.look.number > 0 || ball.points > 1)
        return std::to_string(std::max(ball.look.number, ball.points));
    if (ball.points == 1)
        return {};
    return QString::fromStdU32String(QString::fromStdString(titleOf(ball)).toStdU32String().substr(0, 1)).toStdString();
}

class Figure {
public:
    explicit Figure(const Layout &layout)
        : m_layout(layout)
        , m_table(layout.table.geometry())
        , m_scale((figureWidth - labelRoom - 4) / (std::max(m_table.length, m_table.width) + 2 * shownRail))
    {
    }

    [[nodiscard]] std::string draw(const Exercise &exercise)
    {
        const double height = at({0, -shownRail, 0}).y + labelRoom;
        m_svg.open("svg", {{"viewBox", fmt::format("0 0 {} {:.0f}", figureWidth, height)},
                           {"stroke-linejoin", "round"},
                           {"aria-hidden", "true"}});
        drawGrid();
        drawTable();
        drawGoal(exercise.goal);
        for (const std::size_t ball : m_layout.ballsUp())
            drawBall(ball);
        m_svg.close();
        const std::string text = m_svg.finish();
        return text.substr(text.find("<svg"));
    }

private:
    using Point = SvgWriter::Point;

    [[nodiscard]] Point at(const Vec3 &point) const
    {
        return {labelRoom + m_scale * (shownRail + point.x()), 2 + m_scale * (shownRail + m_table.width - point.y())};
    }

    void line(const std::vector<Vec3> &points, double width, std::string_view dashes = "none")
    {
        std::vector<Point> places;
        std::ranges::transform(points, std::back_inserter(places), [&](const Vec3 &point) { return at(point); });
        m_svg.line(places, black, width, dashes);
    }

    void drawGrid()
    {
        constexpr int across = diamondsAlong / 2;

        for (int part = 0; part <= diamondsAlong; ++part) {
            const double x = m_table.length * part / diamondsAlong;
            const double y = m_table.width * part / across;
            m_svg.text({at({x, 0, 0}).x, at({0, -shownRail, 0}).y + 18}, std::to_string(part), 16, black, "middle");
            if (part <= across)
                m_svg.text({labelRoom - 7, at({0, y, 0}).y + 5}, std::to_string(part), 16, black, "end");
            if (part > 0 && part < diamondsAlong)
                line({{x, 0, 0}, {x, m_table.width, 0}}, 0.6, "1.5 4");
            if (part > 0 && part < across)
                line({{0, y, 0}, {m_table.length, y, 0}}, 0.6, "1.5 4");
        }
    }

    void drawTable()
    {
        constexpr double diamond = 4.5; // px

        const Point corner = at({-shownRail, m_table.width + shownRail, 0});
        m_svg.add("rect", {{"x", corner.x},
                           {"y", corner.y},
                           {"width", m_scale * (m_table.length + 2 * shownRail)},
                           {"height", m_scale * (m_table.width + 2 * shownRail)},
                           {"rx", 14},
                           {"fill", "none"},
                           {"stroke", black}});
        for (const Circle &pocket : m_table.pockets)
            m_svg.disc(at(pocket.center), m_scale * pocket.radius, white, black);
        const TablePlan plan(m_table);
        for (const TablePlan::Cushion &cushion : plan.cushions)
            line(cushion.nose, 2);
        for (const Line &wall : plan.walls)
            line({wall.from, wall.to}, 2);
        for (const Circle &post : plan.posts)
            m_svg.disc(at(post.center), m_scale * post.radius, white, black);
        const ClothMarks marks = clothMarksOf(m_table, m_layout.preset->kind);
        for (const std::vector<Vec3> &mark : marks.lines)
            line(mark, 0.6);
        for (const Vec3 &spot : marks.spots)
            m_svg.disc(at(spot), 1.5, black);
        for (const Vec3 &sight : diamondsOf(m_table, m_layout.preset->kind)) {
            const auto [x, y] = at(sight);
            m_svg.polygon({{x - diamond, y}, {x, y - diamond}, {x + diamond, y}, {x, y + diamond}}, black);
        }
    }

    void drawGoal(const Goal &goal)
    {
        if (goal.pocket) {
            const Circle &pocket = m_table.pockets[*goal.pocket];
            m_svg.disc(at(pocket.center), m_scale * pocket.radius, black);
        }
        if (goal.zone)
            line(arcOf(goal.zone->centre, goal.zone->radius, 0, 360 * degree), 1.6, "7 5");
    }

    /// The cue ball is white with a dot, and every other ball is black.
    void drawBall(std::size_t ball)
    {
        const Point centre = at(m_layout.position(ball));
        const double radius = m_scale * m_layout.balls[ball].params.radius;
        m_svg.disc(centre, radius - 0.6, ball == 0 ? white : black, black);
        const std::string mark = markOf(m_layout.labels[ball]);
        if (ball == 0)
            m_svg.disc(centre, 1.6, black);
        else if (m_layout.preset->kind == TableKind::Snooker) // whose balls are too small to write on
            m_svg.text({centre.x + radius + 2, centre.y - radius}, mark, 14, black, "start");
        else
            m_svg.text({centre.x, centre.y + 0.45 * radius}, mark, 1.3 * radius, white, "middle");
    }

    SvgWriter m_svg;
    const Layout &m_layout;
    const TableGeometry &m_table;
    double m_scale; ///< px/m
};

} // namespace

std::string figureOf(const Exercise &exercise, const Layout &layout)
{
    return Figure(layout).draw(exercise);
}

} // namespace baize::web
