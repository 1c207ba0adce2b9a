#include "storage.h"

#include "documents.h"
#include "foreign_text.h"

#include <QDir>
#include <QSaveFile>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <sstream>

namespace baize {
namespace {

Json parseOnly(std::istream &input)
{
    DocumentReader reader(input);
    const auto first = reader.next();
    if (!first)
        throw InputError("it is empty");
    Json json = parse(*first);
    if (const auto second = reader.next())
        throw InputError(fmt::format("expected one document, but more begins on line {}", second->line));
    return json;
}

std::string whyUnreadable(const QString &path)
{
    const QFileInfo file(path);
    if (!file.exists())
        return "there is no such file";
    return file.isDir() ? "it is a folder, not a file" : "it cannot be read";
}

} // namespace

Result<std::ifstream> openInput(const QString &path)
{
    std::ifstream input(QFile::encodeName(path).constData(), std::ios::binary);
    if (!input || QFileInfo(path).isDir())
        return tl::unexpected(fmt::format("{}: {}", path.toStdString(), whyUnreadable(path)));
    return input;
}

Json parseText(const std::string &text)
{
    std::istringstream input(text);
    return parseOnly(input);
}

Json parseFile(const QString &path)
{
    if (QFile resource(path); path.startsWith(':') && resource.open(QIODevice::ReadOnly))
        return parseText(resource.readAll().toStdString());
    auto input = openInput(path);
    if (!input)
        throw InputError(whyUnreadable(path));
    return parseOnly(*input);
}

Json parseAnyFile(const QString &path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix != u"msgpack" && suffix != u"yaml" && suffix != u"yml")
        return parseFile(path);
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw InputError(whyUnreadable(path));
    if (std::cmp_greater(file.size(), largestDocument))
        throw InputError("it is larger than the limit of 256 MB");
    const std::string bytes = file.readAll().toStdString();
    return suffix == u"msgpack" ? parseMessagePack(bytes) : parseYaml(bytes);
}

Result<void> saveText(const QString &path, std::string_view text)
{
    QDir().mkpath(QFileInfo(path).absolutePath());
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly)
        && file.write(std::to_address(text.begin()), std::ssize(text)) == std::ssize(text) && file.commit())
        return {};
    return tl::unexpected(
        fmt::format("{} could not be written: {}", path.toStdString(), file.errorString().toStdString()));
}

Result<QString> setAside(const QString &path)
{
    QString aside = path + ".damaged";
    for (int count = 2; QFileInfo::exists(aside); ++count)
        aside = path + QStringLiteral(".damaged-%1").arg(count);
    if (QFile file(path); !file.rename(aside))
        return tl::unexpected(fmt::format("it could not be moved aside: {}", file.errorString().toStdString()));
    return aside;
}

} // namespace baize
