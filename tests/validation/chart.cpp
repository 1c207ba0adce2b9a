#include "chart.h"

namespace baize::test {
namespace {

/// Round ticks for some values, and where a value falls between two pixels.
class Axis {
public:
    Axis(std::span<const double> values, double from, double to)
        : m_from(from)
        , m_to(to)
    {
        const auto [least, most] = std::ranges::minmax(values);
        const double rough = (most - least) / 6;
        const double decade = std::pow(10, std::floor(std::log10(rough)));
        m_step = decade * (rough > 5 * decade ? 10 : rough > 2 * decade ? 5 : rough > decade ? 2 : 1);
        m_low = least - 0.25 * rough;
        m_high = most + 0.25 * rough;
    }

    [[nodiscard]] double at(double value) const { return std::lerp(m_from, m_to, (value - m_low) / (m_high - m_low)); }

    [[nodiscard]] std::vector<double> ticks() const
    {
        std::vector<double> all;
        for (int count = static_cast<int>(std::ceil(m_low / m_step)); count * m_step < m_high; ++count)
            all.push_back(std::round(count * m_step * 1e6) / 1e6);
        return all;
    }

private:
    double m_from;
    double m_to;
    double m_step = 1;
    double m_low = 0;
    double m_high = 1;
};

std::string label(double x, double y, std::string_view anchor, std::string_view text, std::string_view more = {})
{
    return fmt::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}" {}>{}</text>)", x, y, anchor, more, text) + '\n';
}

} // namespace

std::string chartOf(const Experiment &experiment)
{
    constexpr std::array colours{"#1f6fb5", "#c2571a", "#2b8a4b", "#7b4fa3", "#a8861a", "#1a8f99", "#666666"};
    std::vector<double> xs;
    std::vector<double> ys;
    for (const Series &series : experiment.series) {
        for (const auto &[x, low, high, simulated, isHeldOut] : series.readings) {
            xs.push_back(x);
            ys.insert(ys.end(), {low, high, simulated});
        }
    }
    if (!experiment.xNames.empty()) // room for the names at the ends
        xs.insert(xs.end(), {-0.3, static_cast<double>(experiment.xNames.size()) - 0.7});
    const Axis across(xs, 56, 466);
    const Axis up(ys, 254, 54);

    std::string svg
        = R"(<svg xmlns="http://www.w3.org/2000/svg" width="480" height="300" font-family="sans-serif" font-size="12">)"
          R"(<rect width="480" height="300" fill="#fff"/>)";
    svg += label(56, 20, "start", experiment.title, R"(font-size="14" font-weight="bold")");
    svg += label(261, 290, "middle", experiment.xLabel)
           + label(-154, 16, "middle", experiment.yLabel, "transform='rotate(-90)'");
    for (double place = 0; const std::string &name : experiment.xNames)
        svg += label(across.at(place++), 271, "middle", name);
    for (const double tick : experiment.xNames.empty() ? across.ticks() : std::vector<double>())
        svg += label(across.at(tick), 271, "middle", fmt::format("{}", tick));
    for (const double tick : up.ticks()) {
        svg += fmt::format(R"(<path d="M56 {:.1f}H466" stroke="#e2e2e2"/>)", up.at(tick));
        svg += label(49, up.at(tick) + 4, "end", fmt::format("{}", tick));
    }
    double legend = 56;
    for (std::size_t index = 0; const Series &series : experiment.series) {
        const char *colour = colours.at(index++);
        svg += label(legend, 40, "start", series.name, fmt::format(R"(fill="{}")", colour));
        legend += 7 * static_cast<double>(series.name.size()) + 16;
        std::string points;
        for (const auto &[x, low, high, simulated, isHeldOut] : series.readings) {
            const double place = across.at(x);
            points += fmt::format("{:.1f},{:.1f} ", place, up.at(simulated));
            svg += fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="2" fill="{}"/>)", place, up.at(simulated), colour);
            if (low < high)
                svg += fmt::format(R"(<path d="M{:.1f} {:.1f}V{:.1f}" stroke="{}" stroke-width="10" opacity="0.25"/>)",
                                   place, up.at(low), up.at(high), colour);
            else if (isHeldOut)
                svg += fmt::format(R"(<rect x="{:.1f}" y="{:.1f}" width="7" height="7" fill="none" stroke="{}"/>)",
                                   place - 3.5, up.at(low) - 3.5, colour);
            else if (low != simulated)
                svg += fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="3.5" fill="none" stroke="{}"/>)", place,
                                   up.at(low), colour);
            svg += '\n';
        }
        svg += fmt::format(R"(<polyline points="{}" fill="none" stroke="{}" stroke-width="1.5"/>)", points, colour);
    }
    return svg + "</svg>\n";
}

void printReport(const Experiment &experiment)
{
    fmt::print("{}\n", experiment.title);
    for (const Series &series : experiment.series) {
        fmt::print("  {}:", series.name);
        for (const Reading &reading : series.readings)
            fmt::print(" {:.2f}", reading.simulated);
        fmt::print("\n");
    }
    for (const bool isHeldOut : {false, true}) {
        if (const Experiment part = experiment.only(isHeldOut); !part.misses().empty() && part.worstMiss() > 0)
            fmt::print("  {}misses by {:.3f} RMS, and {:.3f} at worst\n", isHeldOut ? "held out of the fit, " : "",
                       part.rmsMiss(), part.worstMiss());
    }
}

} // namespace baize::test
