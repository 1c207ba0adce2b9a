#pragma once

#include "doorway.h"
#include "ui/kit/question.h"

#include <list>

namespace baize::ui {

/// The online matches on the page of the player's matches. It asks each server how its match stands, but only when the
/// page is opened.
class OnlineMatches : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    /// The matches, with the latest first. Each has a `title`, a `detail`, and a `badge` if it is waiting for the
    /// player.
    Q_PROPERTY(QVariantList entries READ entries NOTIFY changed FINAL)

public:
    OnlineMatches(SeatShelf &seats, const OnlineTable &table, Doorway &doorway, Library &library,
                  online::Patience patience);

    [[nodiscard]] QVariantList entries() const;
    [[nodiscard]] bool isAsking() const;

    /// Offers the way back to a match that was being played a few minutes ago, since its clock may be running.
    void offerReturn(Question &question);

    Q_INVOKABLE void refresh();
    /// Returns whether the match is on the table already.
    Q_INVOKABLE bool open(int entry);
    Q_INVOKABLE void forget(int entry);

signals:
    void changed();
    /// A match that ended while the player was away has joined the library.
    void collected();

private:
    struct Entry {
        online::KeptSeat seat;
        QString detail = {};
        QString badge = {};
        bool isToAsk = false;
        SessionPtr session = {};
    };

    void askMore();
    void ask(Entry &entry, bool isGlance);
    void describe(Entry &entry, const online::Welcome &welcome, const online::State &state);
    void collect(Entry &entry);
    void settle(Entry &entry);
    [[nodiscard]] bool isOnTable(const Entry &entry) const;

    SeatShelf &m_seats;
    const OnlineTable &m_table;
    Doorway &m_doorway;
    Library &m_library;
    online::Patience m_patience;
    std::list<Entry> m_entries;
};

} // namespace baize::ui
