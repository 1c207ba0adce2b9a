#include "event_list.h"

#include "text/events.h"

namespace baize::ui {

EventList::EventList(Inspector &inspector)
    : m_inspector(inspector)
{
    connect(&inspector, &Inspector::shotChanged, this, [this] {
        m_ball = -1;
        refill();
    });
    connect(&inspector, &Inspector::eventChanged, this, &EventList::currentRowChanged);
}

QStringList EventList::types()
{
    return {tr("All events"), tr("Contacts only"), tr("Ball on ball"),     tr("Cushions"),
            tr("Pots"),       tr("Bounces"),       tr("Changes of motion")};
}

bool EventList::passes(const Event &event) const
{
    // For each EventType, its place in types().
    static constexpr std::array groups{1, 2, 2, 3, 3, 4, 5, 4, 6};
    const int group = groups.at(static_cast<std::size_t>(event.type));
    const auto changes = m_inspector.file().outcome.changesOf(event);
    return (m_type == 0 || m_type == group || (m_type == 1 && group <= 4))
           && (m_ball < 0 || std::ranges::count(changes, static_cast<std::size_t>(m_ball), &BallChange::ball) > 0);
}

void EventList::filterByType(int type)
{
    m_type = type;
    refill();
}

void EventList::filterByBall(int ball)
{
    m_ball = ball;
    if (ball >= 0)
        m_inspector.chooseBall(ball);
    refill();
}

void EventList::refill()
{
    constexpr double burstGap = 0.012; // s
    constexpr std::size_t smallestBurst = 5;
    beginResetModel();
    m_events.clear();
    m_rows.clear();
    const auto events = m_inspector.isOpen() ? std::span(m_inspector.file().outcome.events) : std::span<const Event>();
    for (std::size_t index = 0; index < events.size(); ++index) {
        if (passes(events[index]))
            m_events.push_back(index);
    }
    for (std::size_t first = 0; first < m_events.size(); first += m_rows.back().count) {
        std::size_t end = first + 1;
        while (end < m_events.size() && events[m_events[end]].time - events[m_events[end - 1]].time < burstGap)
            ++end;
        const bool isBurst = end - first >= smallestBurst && events[m_events[first]].type != EventType::Strike;
        m_rows.push_back({first, isBurst ? end - first : 1});
    }
    endResetModel();
    emit filterChanged();
    emit currentRowChanged();
}

int EventList::currentRow() const
{
    const auto event = m_inspector.currentEvent();
    const auto eventOf = [&](const Row &row) { return m_events[row.first]; };
    return event ? static_cast<int>(std::ranges::upper_bound(m_rows, *event, {}, eventOf) - m_rows.begin()) - 1 : -1;
}

void EventList::activate(int row)
{
    const Row head = m_rows.at(static_cast<std::size_t>(row));
    const int count = static_cast<int>(head.count);
    if (count > 1 && head.isOpen) {
        beginRemoveRows({}, row + 1, row + count);
        m_rows.erase(m_rows.begin() + row + 1, m_rows.begin() + row + 1 + count);
        endRemoveRows();
    } else if (count > 1) {
        std::vector<Row> members;
        for (std::size_t member = 0; member < head.count; ++member)
            members.push_back({.first = head.first + member, .isInBurst = true});
        beginInsertRows({}, row + 1, row + count);
        m_rows.insert(m_rows.begin() + row + 1, members.begin(), members.end());
        endInsertRows();
    }
    m_rows[static_cast<std::size_t>(row)].isOpen = count > 1 && !head.isOpen;
    emit dataChanged(index(row), index(row));
    m_inspector.goTo(m_events[head.first]);
}

void EventList::step(int by)
{
    if (m_events.empty())
        return;
    const auto current = m_inspector.currentEvent();
    auto next = current ? std::ranges::upper_bound(m_events, *current) : m_events.begin();
    if (by > 0 && next != m_events.end())
        m_inspector.goTo(*next);
    if (by > 0 || next == m_events.begin())
        return;
    --next;
    const bool isOnIt
        = *next == current && m_inspector.file().outcome.events[*next].time == m_inspector.playback().time();
    m_inspector.goTo(isOnIt && next != m_events.begin() ? *(next - 1) : *next);
}

QVariant EventList::data(const QModelIndex &index, int role) const
{
    if (!m_inspector.isOpen() || !checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    const Row &row = m_rows[static_cast<std::size_t>(index.row())];
    const Outcome &outcome = m_inspector.file().outcome;
    const Event &event = outcome.events[m_events[row.first]];
    switch (role) {
    case Time:
        return event.time;
    case Label: {
        const QString text = toQt(describe(m_inspector.layout(), outcome, event));
        return row.count == 1 ? text : tr("%1 events: %2, …").arg(QString::number(row.count), text);
    }
    case IsBurst:
        return row.count > 1;
    case IsOpen:
        return row.isOpen;
    default:
        return row.isInBurst;
    }
}

QHash<int, QByteArray> EventList::roleNames() const
{
    return {{Time, "time"}, {Label, "label"}, {IsBurst, "isBurst"}, {IsOpen, "isOpen"}, {IsInBurst, "isInBurst"}};
}

} // namespace baize::ui
