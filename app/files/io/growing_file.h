#pragma once

#include "open_file.h"
#include "storage.h"

namespace baize {

/// A file whose end is written again and again. It is whole at every moment, however the program ends, and a change
/// costs only as much as it writes.
///
/// To write in place would leave it torn if the program were killed. So a hidden spare lies beside it, one change
/// behind. A change brings the spare up to date, and then the two trade names.
class GrowingFile {
public:
    explicit GrowingFile(FilePath path);
    /// Removes the spare.
    ~GrowingFile();
    GrowingFile(const GrowingFile &) = delete;
    GrowingFile &operator=(const GrowingFile &) = delete;

    /// Whether a rewrite can keep the start of the file. It is false until the file has been written, and for a pipe or
    /// a device, which must be written whole each time.
    [[nodiscard]] bool canKeep() const { return m_live != nullptr; }

    /// Keeps the first `kept` bytes and writes the rest anew. If that fails, the file is left as it was.
    [[nodiscard]] Result<void> rewriteAfter(std::size_t kept, const std::function<void(const PieceWriter &)> &produce);

    /// The spare's path is empty unless canKeep() is true.
    [[nodiscard]] const std::filesystem::path &sparePath() const { return m_sparePath; }

private:
    void adoptWhole();
    void catchUp(std::size_t kept);
    void tradeNames();

    FilePath m_path;
    std::filesystem::path m_target; ///< the path with its links followed
    std::filesystem::path m_sparePath;
    OpenFile m_live{nullptr, &std::fclose};
    OpenFile m_spare{nullptr, &std::fclose};
    std::size_t m_alike = 0; ///< how many of the first bytes the spare has right
};

} // namespace baize
