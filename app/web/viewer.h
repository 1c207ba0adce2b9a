#pragma once

#include "coach/review.h"
#include "files/io/storage.h"

// Web pages that play shots. Each is one file, and is written piece by piece so that its length costs no memory.
namespace baize::web {

/// Writes a page of shots, one at a time.
class ShotsPage {
public:
    explicit ShotsPage(PieceWriter write);

    void add(const PlayedShot &played);
    /// It writes nothing if no shot was added.
    void finish();

private:
    PieceWriter m_write;
    std::string m_title;
    std::vector<std::string> m_headings;
};

[[nodiscard]] std::string toHtml(const PlayedShot &played);

/// Writes the match up to its cursor. `review` may be null, and must otherwise fit the match.
void writeHtml(const MatchHistory &history, const coach::Review *review, const PieceWriter &write);

} // namespace baize::web
