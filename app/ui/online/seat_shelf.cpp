#include "seat_shelf.h"

#include "files/io/storage.h"
#include "text/messages.h"

#include <QCryptographicHash>
#include <QDir>

#include <nlohmann/json.hpp>

namespace baize::ui {

SeatShelf::SeatShelf(const QString &dataFolder, Reporter report)
    : m_folder(dataFolder + "/seats")
    , m_report(std::move(report))
{
}

QString SeatShelf::pathFor(const std::string &token) const
{
    const QByteArray hash = QCryptographicHash::hash(QByteArray::fromStdString(token), QCryptographicHash::Sha256);
    return m_folder + u'/' + hash.left(12).toHex() + ".json";
}

std::vector<online::KeptSeat> SeatShelf::all()
{
    m_writer.wait();
    std::vector<online::KeptSeat> seats;
    for (const QFileInfo &file : QDir(m_folder).entryInfoList({"*.json"}, QDir::Files)) {
        const QString path = file.filePath();
        const auto seat = attemptFile(path, [&] { return online::readKeptSeat(Node(parseFile(path))); });
        if (seat)
            seats.push_back(*seat);
        else
            putAsideIfDamaged(path, seat.error(), m_report);
    }
    std::ranges::stable_sort(seats, std::greater(), &online::KeptSeat::playedAt);
    return seats;
}

std::optional<online::KeptSeat> SeatShelf::find(const std::string &token)
{
    for (const online::KeptSeat &seat : all()) {
        if (seat.link.token == token || seat.invitation == token)
            return seat;
    }
    return std::nullopt;
}

void SeatShelf::keep(const online::KeptSeat &seat)
{
    m_writer.post([this, seat] {
        QDir().mkpath(m_folder);
        QFile::setPermissions(m_folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        if (const auto saved = saveText(pathFor(seat.link.token), toIndented(toJson(seat))); !saved) {
            m_report(PHRASE("Saves", "Your seat could not be saved: {0}. To be able to return to this match, copy "
                                     "your private link from Links.")
                         .with(inWords(saved.error())));
        }
    });
}

void SeatShelf::forget(const std::string &token)
{
    m_writer.post([path = pathFor(token)] { QFile::remove(path); });
}

} // namespace baize::ui
