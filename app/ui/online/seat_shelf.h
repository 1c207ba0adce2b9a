#pragma once

#include "jobs/worker.h"
#include "library/unread_file.h"
#include "online/kept_seat.h"

namespace baize::ui {

/// The player's seats in online matches. Each is a file of its own, in a folder that only the player can read.
class SeatShelf {
public:
    SeatShelf(const QString &dataFolder, Reporter report);

    /// Returns the seats, with the latest first. A damaged file is reported and set aside.
    [[nodiscard]] std::vector<online::KeptSeat> all();
    /// Finds the seat that a token returns to, or that it was the invitation to.
    [[nodiscard]] std::optional<online::KeptSeat> find(const std::string &token);

    // These write on another thread.
    void keep(const online::KeptSeat &seat);
    void forget(const std::string &token);

private:
    [[nodiscard]] QString pathFor(const std::string &token) const;

    QString m_folder;
    Reporter m_report;
    Worker m_writer;
};

} // namespace baize::ui
