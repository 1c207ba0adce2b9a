#include "raster.h"

#include "table/angles.h"
#include "table_colours.h"

namespace baize {
namespace {

/// Paints shapes that are given in metres.
class Canvas {
public:
    Canvas(const TableGeometry &table, int longerSide)
        : m_scale(longerSide / (std::max(table.length, table.width) + 2 * shownRail))
        , m_raster{pixelsFor(table.length), pixelsFor(table.width), {}}
        , m_corner(table.length / 2 - m_raster.width / m_scale / 2, table.width / 2 + m_raster.height / m_scale / 2, 0)
    {
        m_raster.rgb.resize(offsetOf(0, m_raster.height));
    }

    void box(const Vec3 &low, const Vec3 &high, std::uint32_t colour)
    {
        paint(low, high, colour,
              [&](const Vec3 &point) { return (low - point).cwiseMax(point - high).head<2>().maxCoeff(); });
    }

    /// Only the part within `band` of the centre, across the table, is painted.
    void disc(const Vec3 &centre, double radius, std::uint32_t colour, double band = HUGE_VAL)
    {
        const Vec3 reach(radius, radius, 0);
        paint(centre - reach, centre + reach, colour, [&](const Vec3 &point) {
            return std::max(flat(point - centre).norm() - radius, std::abs(point.y() - centre.y()) - band);
        });
    }

    void line(const Vec3 &from, const Vec3 &to, std::uint32_t colour)
    {
        const Vec3 along = to - from;
        paint(from.cwiseMin(to), from.cwiseMax(to), colour, [&](const Vec3 &point) {
            const double share = std::clamp((point - from).dot(along) / along.squaredNorm(), 0.0, 1.0);
            return (from + share * along - point).norm() - 0.5 / m_scale;
        });
    }

    [[nodiscard]] Raster finish() { return std::move(m_raster); }

private:
    [[nodiscard]] int pixelsFor(double size) const
    {
        return 2 * std::max(1, static_cast<int>(std::lround(m_scale * (size + 2 * shownRail) / 2)));
    }

    [[nodiscard]] std::size_t offsetOf(int column, int row) const
    {
        return 3
               * (static_cast<std::size_t>(row) * static_cast<std::size_t>(m_raster.width)
                  + static_cast<std::size_t>(column));
    }

    /// `outside` says how far a point is beyond the edge of the shape, which lies between the two corners. A pixel on
    /// the edge gets its share of the colour.
    template <class Outside> void paint(const Vec3 &low, const Vec3 &high, std::uint32_t colour, const Outside &outside)
    {
        const auto pixelAt = [&](double distance, int margin, int count) {
            return std::clamp(static_cast<int>(distance * m_scale) + margin, 0, count);
        };
        const int firstColumn = pixelAt(low.x() - m_corner.x(), -1, m_raster.width);
        const int endColumn = pixelAt(high.x() - m_corner.x(), 2, m_raster.width);
        const int endRow = pixelAt(m_corner.y() - low.y(), 2, m_raster.height);
        const Eigen::Array3d wet(colour >> 16U, colour >> 8U & 0xFFU, colour & 0xFFU);
        for (int row = pixelAt(m_corner.y() - high.y(), -1, m_raster.height); row < endRow; ++row) {
            for (int column = firstColumn; column < endColumn; ++column) {
                const Vec3 point = m_corner + Vec3(column + 0.5, -row - 0.5, 0) / m_scale;
                const double share = std::clamp(0.5 - outside(point) * m_scale, 0.0, 1.0);
                Eigen::Map<Eigen::Array<std::uint8_t, 3, 1>> pixel(&m_raster.rgb[offsetOf(column, row)]);
                pixel = (share * wet + (1 - share) * pixel.cast<double>() + 0.5).cast<std::uint8_t>();
            }
        }
    }

    double m_scale; ///< pixels in a metre
    Raster m_raster;
    Vec3 m_corner; ///< at the top left
};

void paintBall(Canvas &canvas, const Ball &ball, const BallLook &look)
{
    constexpr std::uint32_t ivory = 0xf4f0e4;
    constexpr std::uint32_t outline = 0x101418; // so that a green ball shows on the cloth
    constexpr double insideOutline = 0.9;       // of the radius
    constexpr double halfStripe = 0.5;

    const Vec3 &centre = ball.state.position;
    const double radius = ball.params.radius;
    const bool isStriped = look.pattern == BallLook::Striped;
    canvas.disc(centre, radius, outline);
    canvas.disc(centre, insideOutline * radius, isStriped ? ivory : look.colour);
    if (isStriped)
        canvas.disc(centre, insideOutline * radius, look.colour, halfStripe * radius);
}

} // namespace

Raster toRaster(const Layout &layout, int longerSide)
{
    const TableGeometry &table = layout.table.geometry();
    const TableColours colours = coloursOf(layout.preset->kind);
    Canvas canvas(table, longerSide);
    for (const auto &[beyond, colour] :
         {std::pair(2 * shownRail, colours.rail), {cushionDepth, colours.cushion}, {0, colours.cloth}})
        canvas.box({-beyond, -beyond, 0}, {table.length + beyond, table.width + beyond, 0}, colour);
    for (const Circle &pocket : table.pockets)
        canvas.disc(pocket.center, pocket.radius, colours.pocket);
    for (const Line &cushion : table.lines)
        canvas.line(cushion.from, cushion.to, colours.nose);
    for (const Circle &arc : table.arcs) {
        if (layout.table.isOverBed(arc.center))
            canvas.disc(arc.center, arc.radius, colours.nose);
    }
    for (const std::size_t ball : layout.ballsUp())
        paintBall(canvas, layout.balls[ball], layout.labels[ball].look);
    return canvas.finish();
}

} // namespace baize
