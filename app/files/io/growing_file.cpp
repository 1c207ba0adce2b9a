#include "growing_file.h"

#include <QCryptographicHash>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace baize {
namespace {

struct stat statusOf(const OpenFile &file)
{
    struct stat status{};
    expectSuccess(fstat(fileno(file.get()), &status) == 0);
    return status;
}

bool isAt(const OpenFile &file, const std::filesystem::path &path)
{
    struct stat named{};
    return file && stat(path.c_str(), &named) == 0 && named.st_ino == statusOf(file).st_ino;
}

} // namespace

GrowingFile::GrowingFile(FilePath path)
    : m_path(std::move(path))
{
}

GrowingFile::~GrowingFile()
{
    if (m_spare)
        std::remove(m_sparePath.c_str());
}

Result<void> GrowingFile::rewriteAfter(std::size_t kept, const std::function<void(const PieceWriter &)> &produce)
{
    try {
        if (!canKeep())
            return savePieces(m_path, produce).map([this] { adoptWhole(); });
        catchUp(kept);
        produce([this](std::string_view bytes) { writeTo(m_spare, bytes); });
        const int spare = fileno(m_spare.get());
        expectSuccess(ftruncate(spare, ftello(m_spare.get())) == 0 && fsync(spare) == 0);
        tradeNames();
        return {};
    } catch (const std::system_error &error) {
        return failureToWrite(m_path, error);
    }
}

void GrowingFile::adoptWhole()
{
    constexpr int digestLength = 16;

    if (!std::filesystem::is_regular_file(m_path.native()))
        return;
    m_target = std::filesystem::canonical(m_path.native());
    // The same for the same file, so that the next run clears away a spare that a killed one left.
    const QByteArray digest = QCryptographicHash::hash(m_target.filename().c_str(), QCryptographicHash::Sha1).toHex();
    m_sparePath = m_target.parent_path() / (".baize-" + digest.first(digestLength).toStdString());
    m_live = openFile(m_target, "r+e");
    std::setvbuf(m_live.get(), nullptr, _IONBF, 0);
}

/// Leaves the spare ready to be written to after those bytes.
void GrowingFile::catchUp(std::size_t kept)
{
    constexpr std::size_t piece = std::size_t{1} << 20U; // bytes

    if (!isAt(m_spare, m_sparePath)) {
        std::remove(m_sparePath.c_str());
        m_spare = openFile(m_sparePath, "w+xe");
        // With no buffer, a write that fails leaves nothing behind to be written later.
        std::setvbuf(m_spare.get(), nullptr, _IONBF, 0);
        std::ignore = fchmod(fileno(m_spare.get()), statusOf(m_live).st_mode);
        m_alike = 0;
    }
    m_alike = std::min(m_alike, kept);
    expectSuccess(fseeko(m_spare.get(), static_cast<off_t>(m_alike), SEEK_SET) == 0);
    for (; m_alike < kept; m_alike = std::min(m_alike + piece, kept))
        writeTo(m_spare, readFrom(m_live, m_alike, std::min(piece, kept - m_alike)));
}

void GrowingFile::tradeNames()
{
    // Somebody may have moved the file, and some file systems cannot trade. The next change then copies it all.
    if (!isAt(m_live, m_target)
        || renameat2(AT_FDCWD, m_sparePath.c_str(), AT_FDCWD, m_target.c_str(), RENAME_EXCHANGE) != 0)
        std::filesystem::rename(m_sparePath, m_target);
    std::swap(m_live, m_spare);
}

} // namespace baize
