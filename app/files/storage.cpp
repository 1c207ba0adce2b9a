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
        throw InputError(PHRASE("Files", "it is empty"));
    Json json = parse(*first);
    if (const auto second = reader.next())
        throw InputError(PHRASE("Files", "expected one document, but more begins on line {0}").with(second->line));
    return json;
}

Phrase whyUnreadable(const QString &path)
{
    const QFileInfo file(path);
    if (!file.exists())
        return PHRASE("Files", "there is no such file");
    return file.isDir() ? PHRASE("Files", "it is a folder, not a file") : PHRASE("Files", "it cannot be read");
}

} // namespace

Result<std::ifstream> openInput(const QString &path)
{
    std::ifstream input(QFile::encodeName(path).constData(), std::ios::binary);
    if (!input || QFileInfo(path).isDir())
        return tl::unexpected(Error{Error::Code::BadInput, whyUnreadable(path), path.toStdString()});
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
        throw InputError(PHRASE("Files", "it is larger than the limit of 256 MB"));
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
    return fail(
        Error::Code::CannotWrite,
        PHRASE("Files", "{0} could not be written: {1}").with(path.toStdString(), file.errorString().toStdString()));
}

Result<QString> setAside(const QString &path)
{
    QString aside = path + ".damaged";
    for (int count = 2; QFileInfo::exists(aside); ++count)
        aside = path + QStringLiteral(".damaged-%1").arg(count);
    if (QFile file(path); !file.rename(aside))
        return fail(Error::Code::CannotWrite,
                    PHRASE("Files", "it could not be moved aside: {0}").with(file.errorString().toStdString()));
    return aside;
}

} // namespace baize
