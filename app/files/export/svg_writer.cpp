#include "svg_writer.h"

#include <fmt/format.h>

namespace baize {
namespace {

std::string listOf(const std::vector<SvgWriter::Point> &points)
{
    std::string list;
    for (const auto &[x, y] : points)
        list += fmt::format("{:.2f},{:.2f} ", x, y);
    return list;
}

} // namespace

QString printableInXml(std::string_view text)
{
    QString clean = QString::fromUtf8(QByteArrayView(text)).simplified();
    return clean.removeIf([](QChar letter) { return letter.unicode() < 0x20 || letter.unicode() >= 0xFFFE; });
}

SvgWriter::Attribute::Attribute(const char *key, double number)
    : name(key)
    , value(fmt::format("{:.2f}", number))
{
}

SvgWriter::Attribute::Attribute(const char *key, std::string_view text)
    : name(key)
    , value(text)
{
}

SvgWriter::SvgWriter()
{
    m_xml.setAutoFormatting(true);
    m_xml.writeStartDocument();
}

void SvgWriter::open(const char *element, std::initializer_list<Attribute> attributes)
{
    m_xml.writeStartElement(element);
    for (const auto &[name, value] : attributes)
        m_xml.writeAttribute(name, QString::fromStdString(value));
}

void SvgWriter::add(const char *element, std::initializer_list<Attribute> attributes)
{
    open(element, attributes);
    close();
}

void SvgWriter::text(const Point &place, std::string_view words, double size, std::string_view colour,
                     const char *anchor)
{
    open("text", {{"x", place.x}, {"y", place.y}, {"font-size", size}, {"fill", colour}, {"text-anchor", anchor}});
    m_xml.writeCharacters(printableInXml(words));
    close();
}

void SvgWriter::disc(const Point &centre, double radius, std::string_view fill, std::string_view stroke)
{
    add("circle",
        {{"cx", centre.x}, {"cy", centre.y}, {"r", radius}, {"fill", fill}, {"stroke", stroke}, {"stroke-width", 1.2}});
}

void SvgWriter::line(const std::vector<Point> &points, std::string_view colour, double width, std::string_view dashes)
{
    add("polyline", {{"points", listOf(points)},
                     {"fill", "none"},
                     {"stroke", colour},
                     {"stroke-width", width},
                     {"stroke-dasharray", dashes}});
}

void SvgWriter::polygon(const std::vector<Point> &points, std::string_view fill)
{
    add("polygon", {{"points", listOf(points)}, {"fill", fill}});
}

std::string SvgWriter::finish()
{
    m_xml.writeEndDocument();
    return m_bytes.toStdString();
}

} // namespace baize
