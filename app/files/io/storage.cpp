#include "storage.h"

#include "message_pack.h"
#include "open_file.h"
#include "yaml.h"

#include <QFileInfo>
#include <QSaveFile>
#include <QScopeGuard>
#include <QUuid>

#include <nlohmann/json.hpp>
#include <unistd.h>

#include <sstream>

namespace baize {
namespace {

namespace fs = std::filesystem;

std::ifstream openOrThrow(const FilePath &path)
{
    std::error_code ignored;
    const fs::file_type type = fs::status(path.native(), ignored).type();
    if (type == fs::file_type::not_found)
        throw InputError(PHRASE("Files", "there is no such file"));
    if (type == fs::file_type::directory)
        throw InputError(PHRASE("Files", "it is a folder, not a file"));
    std::ifstream input(path.native(), std::ios::binary);
    if (!input)
        throw InputError(PHRASE("Files", "it cannot be read"));
    return input;
}

std::string readWhole(const FilePath &path)
{
    std::ifstream input = openOrThrow(path);
    std::string bytes;
    for (std::array<char, BUFSIZ> piece{}; input.read(piece.data(), piece.size()).gcount() > 0;) {
        bytes.append(piece.data(), static_cast<std::size_t>(input.gcount()));
        if (bytes.size() > largestDocument)
            throw InputError(PHRASE("Files", "it is larger than the limit of 256 MB"));
    }
    return bytes;
}

QString suffixOf(const FilePath &path)
{
    return QFileInfo(QString::fromStdString(path.shown())).suffix().toLower();
}

using Producer = std::function<void(const PieceWriter &)>;

void writeAll(const OpenFile &file, const Producer &produce)
{
    produce([&](std::string_view text) { writeTo(file, text); });
    expectSuccess(std::fflush(file.get()) == 0);
}

struct WriteFailure : std::runtime_error {
    using runtime_error::runtime_error;
};

void expectWritten(bool succeeded, const QSaveFile &file)
{
    if (!succeeded)
        throw WriteFailure(file.errorString().toStdString());
}

void replaceFile(const QString &path, const Producer &produce)
{
    QSaveFile file(path);
    expectWritten(file.open(QIODevice::WriteOnly), file);
    produce([&](std::string_view text) {
        expectWritten(file.write(std::to_address(text.begin()), std::ssize(text)) == std::ssize(text), file);
    });
    // Qt 6.4 commits even after a flush that failed, and a network's disk says only at a sync that it is full.
    expectWritten(file.flush(), file);
    expectSuccess(fsync(file.handle()) == 0);
    expectWritten(file.commit(), file);
}

/// Qt cannot spell a path that is not UTF-8, so it is given the folder's descriptor and a plain name.
void replaceUnderAnotherName(const fs::path &target, const Producer &produce)
{
    const bool exists = fs::exists(target);
    expectSuccess(!exists || access(target.c_str(), W_OK) == 0);
    const OpenFile folder = openFile(target.parent_path(), "re");
    const QString draft = QStringLiteral("/proc/self/fd/%1/.baize-%2")
                              .arg(fileno(folder.get()))
                              .arg(QUuid::createUuid().toString(QUuid::Id128));
    const auto tidy = qScopeGuard([&] { QFile::remove(draft); });
    replaceFile(draft, produce);
    if (exists)
        fs::permissions(draft.toStdString(), fs::status(target).permissions());
    fs::rename(draft.toStdString(), target);
}

} // namespace

Result<std::ifstream> openInput(const FilePath &path)
{
    return attemptFile(path, [&] { return openOrThrow(path); });
}

Json parseOnly(std::istream &input, const DocumentReader::LongList *list)
{
    DocumentReader reader(input);
    const auto first = reader.next(list);
    if (!first)
        throw InputError(PHRASE("Files", "it is empty"));
    Json json = parse(*first);
    if (const auto second = reader.next())
        throw InputError(PHRASE("Files", "expected one document, but more begins on line {0}").with(second->line));
    return json;
}

Json parseText(const std::string &text)
{
    std::istringstream input(text);
    return parseOnly(input);
}

Json parseFile(const FilePath &path)
{
    if (QFile resource(path.native()); resource.fileName().startsWith(':') && resource.open(QIODevice::ReadOnly))
        return parseText(resource.readAll().toStdString());
    std::ifstream input = openOrThrow(path);
    return parseOnly(input);
}

bool isYamlOrMessagePack(const FilePath &path)
{
    const QString suffix = suffixOf(path);
    return suffix == u"msgpack" || suffix == u"yaml" || suffix == u"yml";
}

Json parseAnyFile(const FilePath &path)
{
    if (!isYamlOrMessagePack(path))
        return parseFile(path);
    return suffixOf(path) == u"msgpack" ? parseMessagePack(readWhole(path)) : parseYaml(readWhole(path));
}

Result<void> saveText(const FilePath &path, std::string_view text)
{
    return savePieces(path, [&](const PieceWriter &write) { write(text); });
}

Result<void> savePieces(const FilePath &path, const Producer &produce)
{
    try {
        // A device or a pipe is written to, not replaced. This also throws if links go round in a circle.
        if (fs::is_other(path.native())) {
            writeAll(openFile(path.native(), "we"), produce);
            return {};
        }
        const fs::path target = fs::weakly_canonical(fs::absolute(path.native()));
        fs::create_directories(target.parent_path());
        if (QByteArrayView(target.native()).isValidUtf8())
            replaceFile(QFile::decodeName(target.c_str()), produce);
        else
            replaceUnderAnotherName(target, produce);
        return {};
    } catch (const std::system_error &error) {
        return failureToWrite(path, error);
    } catch (const WriteFailure &failure) {
        return failureToWrite(path, Message::verbatim(failure.what()));
    }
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
