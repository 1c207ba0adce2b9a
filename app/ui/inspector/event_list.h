#pragma once

#include "inspector.h"

#include <QAbstractListModel>

namespace baize::ui {

/// The inspected shot's events, filtered by ball and type, with each burst folded into one row. Bounces on the slate
/// fold into the row before them.
class EventList : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QStringList types READ types CONSTANT FINAL)
    Q_PROPERTY(int type READ type WRITE filterByType NOTIFY filterChanged FINAL)
    Q_PROPERTY(int ball READ ball WRITE filterByBall NOTIFY filterChanged FINAL)
    Q_PROPERTY(int currentRow READ currentRow NOTIFY currentRowChanged FINAL)

public:
    enum Column { Time = Qt::UserRole, Label, IsBurst, IsOpen, IsInBurst, Bounces };

    explicit EventList(Inspector &inspector);

    /// Returns the titles of the filters by type. The first filter lets every event through.
    [[nodiscard]] static QStringList types();
    [[nodiscard]] int type() const { return m_type; }
    [[nodiscard]] int ball() const { return m_ball; } ///< -1 for all
    void filterByType(int type);
    void filterByBall(int ball);

    /// The row of the current event, or of the last before it that passes the filter.
    [[nodiscard]] int currentRow() const;

    /// Returns the events that pass the filter.
    [[nodiscard]] std::vector<Event> events() const;

    /// Goes to the row's event, or opens or folds its burst.
    Q_INVOKABLE void activate(int row);

    /// Opens or folds whatever the row holds.
    Q_INVOKABLE void toggle(int row);

    /// Goes to the next event that passes the filter and is not a folded bounce. With `by` at -1 it goes to the one
    /// before.
    void step(int by);

    [[nodiscard]] int rowCount(const QModelIndex & = {}) const override { return static_cast<int>(m_rows.size()); }
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override;

signals:
    void filterChanged();
    void currentRowChanged();

private:
    struct Row {
        std::size_t first;     ///< index into m_events
        std::size_t count = 1; ///< more than 1 for a row that folds other events
        bool isBurst = false;  ///< if not, any folded events are bounces
        bool isOpen = false;
        bool isInBurst = false;
    };

    [[nodiscard]] bool passes(const Event &event) const;
    [[nodiscard]] const Event &eventAt(std::size_t place) const { return m_played->outcome.events[m_events[place]]; }
    [[nodiscard]] Row rowFrom(std::size_t first) const;
    [[nodiscard]] bool isFoldedBounce(std::size_t place) const;
    void refill();

    Inspector &m_inspector;
    std::shared_ptr<const PlayedShot> m_played; ///< the shot that the rows are of
    int m_type = 0;
    int m_ball = -1;
    std::vector<std::size_t> m_events;
    std::vector<Row> m_rows;
};

} // namespace baize::ui
