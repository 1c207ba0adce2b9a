#include "lobby.h"

namespace baize::ui {
namespace {

const Game &gameAt(int index)
{
    return *allGames()[static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(index, 0, std::ssize(allGames()) - 1))];
}

std::vector<const TablePreset *> presetsFor(const Game &game)
{
    std::vector<const TablePreset *> presets;
    for (const TablePreset &preset : tablePresets()) {
        if (preset.kind == game.info().table)
            presets.insert(presets.begin(), &preset);
    }
    return presets;
}

const TablePreset &presetAt(const Game &game, int index)
{
    const auto presets = presetsFor(game);
    return *presets[std::min(static_cast<std::size_t>(index), presets.size() - 1)];
}

QString rackedCaption()
{
    return Lobby::tr("No rules here. Drag the cue ball where you like, and break.");
}

} // namespace

Lobby::Lobby(Director &director, Saves &saves, Preferences &preferences, std::uint64_t seed)
    : m_director(director)
    , m_saves(saves)
    , m_preferences(preferences)
    , m_seed(seed)
    , m_practiceGame(&gameAt(0))
    , m_unfinished(saves.loadUnfinishedMatch())
{
    connect(&director, &Director::begun, this, [this, wasInMatch = false]() mutable {
        if (std::exchange(wasInMatch, !m_director.isPractice()) && !resumable().isEmpty())
            emit m_director.parts().notices.remarked(tr("Your match is saved. Resume it from the menu."));
        emit resumableChanged();
    });
    connect(&director, &Director::stepped, this, [this] {
        if (m_director.isPractice() || !m_unfinished)
            return;
        m_unfinished->file = m_director.session().file();
        m_saves.saveMatch(m_unfinished->path, m_unfinished->file);
    });
}

Session Lobby::firstSession(std::uint64_t seed)
{
    return Session::practice(gameAt(0).rackUp(defaultTablePreset(), seed, 0).layout, 0, rackedCaption().toStdString(),
                             true);
}

std::uint64_t Lobby::nextSeed()
{
    return ++m_seed;
}

QStringList Lobby::games()
{
    QStringList titles;
    for (const Game *game : allGames())
        titles << toQt(game->info().title);
    return titles;
}

QString Lobby::summaryOf(int game)
{
    return toQt(gameAt(game).info().summary);
}

QString Lobby::unitOf(int game)
{
    return toQt(gameAt(game).info().unit);
}

int Lobby::usualRaceOf(int game)
{
    return gameAt(game).info().usualRace;
}

QStringList Lobby::tablesFor(int game)
{
    QStringList titles;
    for (const TablePreset *preset : presetsFor(gameAt(game)))
        titles << toQt(preset->title);
    return titles;
}

QString Lobby::resumable() const
{
    if (!m_unfinished || !m_director.isPractice())
        return {};
    const auto &[setup, steps, cursor] = m_unfinished->file;
    const Standing &standing = steps[cursor].standing;
    if (standing.isOver())
        return {};
    const auto &scores = setup.game->info().unit == "rack" ? standing.wins : standing.rack().points;
    return tr("%1: %2 %3–%4 %5")
        .arg(toQt(setup.game->info().title), toQt(setup.players.names[0]), QString::number(scores[0]),
             QString::number(scores[1]), toQt(setup.players.names[1]));
}

void Lobby::startMatch(int game, int table, const QString &first, const QString &second, int opponent, int raceTo)
{
    std::array names{first.simplified().toStdString(), second.simplified().toStdString()};
    m_preferences.set(&Settings::players, names);
    const auto computer = opponent > 0 ? std::optional(static_cast<Level>(opponent - 1)) : std::nullopt;
    m_lastOpponent = opponent;
    if (computer)
        names[1] = opponents().at(opponent).toStdString();
    for (int number = 1; std::string & name : names) {
        if (name.empty())
            name = tr("Player %1").arg(number).toStdString();
        ++number;
    }
    if (names[0] == names[1])
        names[1] += " (2)";
    start({&gameAt(game), &presetAt(gameAt(game), table), {names, std::max(raceTo, 1)}, 0, {std::nullopt, computer}});
}

void Lobby::start(MatchSetup setup)
{
    setup.seed = nextSeed();
    continueMatch({{}, Session::match(setup).file()});
    emit m_director.stepped();
}

void Lobby::continueMatch(Saves::SavedMatch match)
{
    m_unfinished = std::move(match);
    if (m_unfinished->path.isEmpty())
        m_unfinished->path = m_saves.newMatchPath();
    resume();
}

void Lobby::resume()
{
    if (m_unfinished)
        m_director.begin(Session(m_unfinished->file));
}

void Lobby::practise(int game, int table)
{
    m_practiceGame = &gameAt(game);
    const Rack rack = m_practiceGame->rackUp(presetAt(*m_practiceGame, table), nextSeed(), 0);
    m_director.begin(Session::practice(rack.layout, 0, rackedCaption().toStdString(), true));
}

void Lobby::rackAgain()
{
    if (!m_director.isPractice()) {
        start(m_director.session().setup());
        return;
    }
    const TablePreset &table = *m_director.session().layout().preset;
    if (m_practiceGame->info().table != table.kind)
        m_practiceGame
            = *std::ranges::find(allGames(), table.kind, [](const Game *game) { return game->info().table; });
    m_director.useMyPhysics();
    m_director.setEditing(false);
    m_director.rearrange(m_practiceGame->rackUp(table, nextSeed(), 0).layout, 0, rackedCaption(), true);
}

} // namespace baize::ui
