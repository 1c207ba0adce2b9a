#include "document.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace baize::web {
namespace {

/// A module in a data URL has no folder to import from, so each import is given the path by which an import map
/// knows it.
void addModule(Json &imports, const QString &path)
{
    static const QRegularExpression relativeImport(R"(^(import .* from ')(\..*)(';)$)");

    if (imports.contains(path.toStdString()))
        return;
    imports[path.toStdString()] = nullptr;
    QStringList lines = QString::fromStdString(pageFile(path.toStdString())).split(u'\n');
    for (QString &line : lines) {
        if (const auto found = relativeImport.match(line); found.hasMatch()) {
            const QString imported = QDir::cleanPath(path + "/../" + found.captured(2));
            line = found.captured(1) + imported + found.captured(3);
            addModule(imports, imported);
        }
    }
    imports[path.toStdString()] = dataUrl("text/javascript", lines.join(u'\n').toStdString());
}

} // namespace

std::string escaped(std::string_view text)
{
    return QString::fromUtf8(QByteArrayView(text)).remove(QChar()).toHtmlEscaped().toStdString();
}

std::string pageFile(const std::string &path)
{
    QFile file(":/baize/page/" + QString::fromStdString(path));
    if (!file.open(QIODevice::ReadOnly))
        throw std::logic_error(path + " is not built in");
    return file.readAll().toStdString();
}

std::string dataUrl(std::string_view type, std::string_view bytes)
{
    return fmt::format("data:{};base64,{}", type, QByteArrayView(bytes).toByteArray().toBase64().toStdString());
}

std::string openingOf(std::string_view title, std::initializer_list<const char *> styles, const char *module)
{
    std::string policy = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; base-uri 'none'";
    std::string parts;
    for (const char *style : styles)
        parts += fmt::format("<style>\n{}</style>\n", pageFile(style));
    if (module) {
        Json imports = Json::object();
        addModule(imports, module);
        const std::string map = toLine({{"imports", imports}});
        const std::string start = fmt::format("import '{}';", module);
        const auto hashOf = [](const std::string &script) {
            return QCryptographicHash::hash(QByteArray::fromStdString(script), QCryptographicHash::Sha256)
                .toBase64()
                .toStdString();
        };
        policy += fmt::format("; script-src data: 'sha256-{}' 'sha256-{}'", hashOf(map), hashOf(start));
        parts
            += fmt::format("<script type=\"importmap\">{}</script>\n<script type=\"module\">{}</script>\n", map, start);
    }
    return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{}</title>
<link rel="icon" href="{}">
{}</head>
<body>
)",
                       policy, escaped(title), dataUrl("image/svg+xml", pageFile("icon.svg")), parts);
}

std::string dataElement(std::string_view id, const Json &value)
{
    // Only a `<` can end the element or change how it is parsed, and in JSON one can stand only inside a string.
    return fmt::format("<script type=\"application/json\" id=\"{}\">{}</script>\n", id,
                       QByteArray::fromStdString(toLine(value)).replace('<', "\\u003c").toStdString());
}

} // namespace baize::web
