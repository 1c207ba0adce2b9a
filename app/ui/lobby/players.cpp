#include "players.h"

namespace baize::ui {
namespace {

/// A place at the table in a new match.
struct Chair {
    std::string *name;
    std::optional<Level> computer;
    std::optional<std::size_t> side; ///< as in Party::Member
};

std::vector<Chair> chairsIn(MatchSetup &setup)
{
    std::vector<Chair> chairs;
    for (std::size_t side = 0; !setup.doubles && side < 2; ++side)
        chairs.push_back({&setup.names.at(side), setup.computers.at(side), side});
    for (std::size_t seat = 0; setup.doubles && seat < 4; ++seat) {
        Partner &partner = setup.doubles->teams.at(seat % 2).at(seat / 2);
        chairs.push_back({&partner.name, partner.computer, std::nullopt});
    }
    return chairs;
}

} // namespace

Players::Players(Roster &roster, TrainingLog &training, Saves &saves, Preferences &preferences, Notices &notices)
    : m_roster(roster)
    , m_training(training)
    , m_saves(saves)
    , m_preferences(preferences)
    , m_notices(notices)
{
    // Before a library could be shared, only the settings knew its player's name.
    const QString typed = toQt(preferences.settings().players[0]);
    if (const auto people = roster.all(); people.size() == 1 && people.front().name.isEmpty() && !typed.isEmpty())
        std::ignore = roster.rename(firstPlayer, typed);
    refresh();
}

// If the template said `class Value`, lupdate would file the remark's text under a class of that name.
template <typename Value> bool Players::isDone(const Result<Value> &result)
{
    if (!result)
        m_notices.remark(tr("The list of players is unchanged, since %1.").arg(words(result.error())));
    refresh();
    return result.has_value();
}

QStringList Players::names() const
{
    QStringList shown;
    for (const Person &person : m_all)
        shown << person.shownName();
    return shown;
}

int Players::currentIndex() const
{
    const auto found = std::ranges::find(m_all, m_roster.current(), &Person::id);
    return found == m_all.end() ? 0 : static_cast<int>(found - m_all.begin());
}

void Players::refresh()
{
    m_all = m_roster.all();
    // Another window may have retired this one's player, who is still sitting here.
    std::erase_if(m_all, [this](const Person &person) { return person.isRetired && person.id != m_roster.current(); });
    if (std::ranges::count(m_all, m_roster.current(), &Person::id) == 0)
        m_all.push_back({m_roster.current(), {}});
    m_training.setPlayer(m_roster.current());
    m_saves.setPlayer(m_roster.current());
    emit changed();
}

void Players::become(PlayerId id)
{
    std::ignore = m_roster.choose(id); // at worst, the next window starts with somebody else
    refresh();
    // This is the name that the player is offered online.
    m_preferences.set(&Settings::players, {current().name.toStdString(), m_preferences.settings().players[1]});
}

void Players::choose(int index)
{
    if (index >= 0 && index < std::ssize(m_all))
        become(m_all[static_cast<std::size_t>(index)].id);
}

std::optional<PlayerId> Players::enrol(const QString &name)
{
    const auto id = m_roster.enrol(name);
    return isDone(id) ? std::optional(*id) : std::nullopt;
}

bool Players::add(const QString &name)
{
    const auto id = enrol(name);
    if (id)
        become(*id);
    return id.has_value();
}

bool Players::rename(const QString &name)
{
    return isDone(m_roster.rename(m_roster.current(), name));
}

void Players::retire()
{
    if (m_all.size() == 1) {
        m_notices.remark(tr("The only player cannot be taken off the list."));
        return;
    }
    const QString name = current().shownName();
    const PlayerId next = m_all.at(currentIndex() == 0 ? 1 : 0).id;
    if (!isDone(m_roster.retire(m_roster.current())))
        return;
    become(next);
    m_notices.remark(tr("%1 is off the list. Add that name again, and their history comes back.").arg(name));
}

std::optional<PlayerId> Players::firstSeatFor(const QString &name) const
{
    if (const auto known = m_roster.named(name))
        return known->id;
    return name.trimmed().isEmpty() || givenName().isEmpty() ? std::optional(m_roster.current()) : std::nullopt;
}

void Players::takeFirstSeat(const QString &name)
{
    if (name.isEmpty())
        return;
    if (givenName().isEmpty() && !m_roster.named(name))
        rename(name);
    else
        add(name);
}

Party Players::seat(MatchSetup &setup)
{
    Party party;
    std::set<std::string> taken;
    const std::vector<Chair> chairs = chairsIn(setup);
    const bool isCurrentNamed = std::ranges::any_of(chairs, [this](const Chair &chair) {
        const auto named = chair.computer ? std::nullopt : m_roster.named(toQt(*chair.name));
        return named && named->id == m_roster.current();
    });
    for (const auto &[name, computer, side] : chairs) {
        QString plain = toQt(*name);
        if (computer) {
            plain = words(rungOf(*computer).title);
        } else if (party.members.empty() && !(plain.isEmpty() && isCurrentNamed)) {
            takeFirstSeat(plain);
            party.members.push_back({m_roster.current(), side});
            plain = givenName().isEmpty() && !plain.isEmpty() ? plain : current().shownName();
        } else if (plain.isEmpty()) {
            plain = tr("Player %1").arg(taken.size() + 1);
        } else if (const auto player = enrol(plain); player && !party.includes(*player)) {
            party.members.push_back({*player, side});
            plain = m_roster.withId(*player).shownName();
        }
        *name = tournament::takeName(plain.toStdString(), taken);
    }
    if (setup.doubles)
        setup.playDoubles(*setup.doubles);
    if (party.members.empty())
        party.members.push_back({m_roster.current(), std::nullopt});
    return party;
}

} // namespace baize::ui
