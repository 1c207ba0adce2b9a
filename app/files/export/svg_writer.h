#pragma once

#include <QXmlStreamWriter>

#include <string>
#include <string_view>
#include <vector>

namespace baize {

constexpr const char *svgNamespace = "http://www.w3.org/2000/svg";

/// The text on one line, and without control characters, which XML cannot hold even when they are escaped.
[[nodiscard]] QString printableInXml(std::string_view text);

/// Writes the elements of an SVG document. Places and sizes are in pixels, with y down.
class SvgWriter {
public:
    struct Attribute {
        Attribute(const char *key, double number);
        Attribute(const char *key, std::string_view text);

        const char *name;
        std::string value;
    };

    struct Point {
        double x;
        double y;
    };

    SvgWriter();

    void open(const char *element, std::initializer_list<Attribute> attributes);
    void close() { m_xml.writeEndElement(); }

    /// Writes an element that has no content.
    void add(const char *element, std::initializer_list<Attribute> attributes);

    void title(std::string_view words) { m_xml.writeTextElement("title", printableInXml(words)); }
    void text(const Point &place, std::string_view words, double size, std::string_view colour, const char *anchor);
    void disc(const Point &centre, double radius, std::string_view fill, std::string_view stroke = "none");
    void line(const std::vector<Point> &points, std::string_view colour, double width,
              std::string_view dashes = "none");
    void polygon(const std::vector<Point> &points, std::string_view fill);

    /// Ends the document, and returns it.
    [[nodiscard]] std::string finish();

private:
    QByteArray m_bytes;
    QXmlStreamWriter m_xml{&m_bytes};
};

} // namespace baize
