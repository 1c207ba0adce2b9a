#include "event_list.h"

#include "text/events.h"

namespace baize::ui {
namespace {

struct EventFilter {
    Phrase title;
    std::vector<EventGroup> groups;
};

const std::vector<EventFilter> &eventFilters()
{
    using enum EventGroup;
    static const std::vector<EventFilter> filters{
        {PHRASE("EventList", "All events"), {Strike, Balls, Cushion, Exit, Bounce, Motion}},
        {PHRASE("EventList", "Contacts only"), {Strike, Balls, Cushion, Exit}},
        {PHRASE("EventList", "Ball on ball"), {Balls}},
        {PHRASE("EventList", "Cushions"), {Cushion}},
        {PHRASE("EventList", "Pots"), {Exit}},
        {PHRASE("EventList", "Bounces"), {Bounce}},
        {PHRASE("EventList", "Changes of motion"), {Motion}},
    };
    return filters;
}

} // namespace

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
    QStringList titles;
    for (const EventFilter &filter : eventFilters())
        titles << words(filter.title);
    return titles;
}

bool EventList::passes(const Event &event) const
{
    const auto &groups = eventFilters().at(static_cast<std::size_t>(m_type)).groups;
    const auto changes = m_played->outcome.changesOf(event);
    return std::ranges::count(groups, infoOf(event.type).group) > 0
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

EventList::Row EventList::rowFrom(std::size_t first) const
{
    constexpr double burstGap = 0.012; // s
    constexpr std::size_t smallestBurst = 5;

    // Whoever asks for the bounces alone wants to see them.
    const bool foldsBounces = eventFilters().at(static_cast<std::size_t>(m_type)).groups.size() > 1;
    const auto pastBounces = [&](std::size_t place) {
        while (foldsBounces && place < m_events.size() && eventAt(place).type == EventType::Table)
            ++place;
        return place;
    };
    const std::size_t next = pastBounces(first + 1);
    std::size_t end = next;
    std::size_t members = 1;
    for (std::size_t last = first; end < m_events.size() && eventAt(end).time - eventAt(last).time < burstGap;
         ++members) {
        last = end;
        end = pastBounces(end + 1);
    }
    const bool isBurst = members >= smallestBurst && eventAt(first).type != EventType::Strike;
    return {first, (isBurst ? end : next) - first, isBurst};
}

bool EventList::isFoldedBounce(std::size_t place) const
{
    return eventAt(place).type == EventType::Table && !std::ranges::binary_search(m_rows, place, {}, &Row::first);
}

void EventList::refill()
{
    beginResetModel();
    m_events.clear();
    m_rows.clear();
    m_played = m_inspector.isOpen() ? m_inspector.footage()->played() : nullptr;
    const auto events = m_played ? std::span(m_played->outcome.events) : std::span<const Event>();
    for (std::size_t index = 0; index < events.size(); ++index) {
        if (passes(events[index]))
            m_events.push_back(index);
    }
    for (std::size_t first = 0; first < m_events.size(); first += m_rows.back().count)
        m_rows.push_back(rowFrom(first));
    endResetModel();
    emit filterChanged();
    emit currentRowChanged();
}

std::vector<Event> EventList::events() const
{
    std::vector<Event> passed;
    passed.reserve(m_events.size());
    for (const std::size_t index : m_events)
        passed.push_back(m_played->outcome.events[index]);
    return passed;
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
    if (head.isBurst)
        toggle(row);
    m_inspector.goTo(m_events[head.first]);
}

void EventList::toggle(int row)
{
    const Row head = m_rows.at(static_cast<std::size_t>(row));
    if (head.count == 1)
        return;
    // A burst's row stands for all its events. Any other row is its own event, and opens on the rest.
    std::vector<Row> members;
    for (std::size_t member = head.isBurst ? 0 : 1; member < head.count; ++member)
        members.push_back({.first = head.first + member, .isInBurst = true});
    const int count = static_cast<int>(members.size());
    if (head.isOpen) {
        beginRemoveRows({}, row + 1, row + count);
        m_rows.erase(m_rows.begin() + row + 1, m_rows.begin() + row + 1 + count);
        endRemoveRows();
    } else {
        beginInsertRows({}, row + 1, row + count);
        m_rows.insert(m_rows.begin() + row + 1, members.begin(), members.end());
        endInsertRows();
    }
    m_rows[static_cast<std::size_t>(row)].isOpen = !head.isOpen;
    emit dataChanged(index(row), index(row));
    emit currentRowChanged();
}

void EventList::step(int by)
{
    std::vector<std::size_t> stops;
    for (std::size_t place = 0; place < m_events.size(); ++place) {
        if (!isFoldedBounce(place))
            stops.push_back(m_events[place]);
    }
    const auto current = m_inspector.currentEvent();
    auto next = current ? std::ranges::upper_bound(stops, *current) : stops.begin();
    if (by > 0 && next != stops.end())
        m_inspector.goTo(*next);
    if (by > 0 || next == stops.begin())
        return;
    --next;
    const bool isOnIt = *next == current && m_played->outcome.events[*next].time == m_inspector.time();
    m_inspector.goTo(isOnIt && next != stops.begin() ? *(next - 1) : *next);
}

QVariant EventList::data(const QModelIndex &index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    const Row &row = m_rows[static_cast<std::size_t>(index.row())];
    const Event &event = eventAt(row.first);
    switch (role) {
    case Time:
        return event.time;
    case Label: {
        const QString text = toQt(inWords(*m_played, event));
        return !row.isBurst ? text : tr("%n events: %1, …", nullptr, static_cast<int>(row.count)).arg(text);
    }
    case IsBurst:
        return row.isBurst;
    case Bounces:
        if (row.isBurst || row.count == 1)
            return QString();
        return row.count == 2 ? tr("1 hop") : tr("%n hops", nullptr, static_cast<int>(row.count - 1));
    case IsOpen:
        return row.isOpen;
    default:
        return row.isInBurst;
    }
}

QHash<int, QByteArray> EventList::roleNames() const
{
    return {{Time, "time"},     {Label, "label"},         {IsBurst, "isBurst"},
            {IsOpen, "isOpen"}, {IsInBurst, "isInBurst"}, {Bounces, "bounces"}};
}

} // namespace baize::ui
