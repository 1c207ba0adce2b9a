#include "lobby.h"

namespace baize::ui {

namespace {

const Game &gameAt(int index)
{
    const auto games = twoPlayerGames();
    return *games[std::min(static_cast<std::size_t>(index), games.size() - 1)];
}

const TablePreset &tableAt(const Game &game, int index)
{
    const auto tables = tablesFor(game);
    return *tables[std::min(static_cast<std::size_t>(index), tables.size() - 1)];
}

} // namespace

Lobby::Lobby(MatchController &match, PracticeTable &practice, const PhysicsSettings &physics, Saves &saves,
             Preferences &preferences, Notices &notices, std::uint64_t seed)
    : m_match(match)
    , m_practice(practice)
    , m_physics(physics)
    , m_saves(saves)
    , m_preferences(preferences)
    , m_notices(notices)
    , m_seeds(seed)
    , m_latest(saves.loadUnfinishedMatch())
{
    connect(&match, &MatchController::changed, this, &Lobby::follow);
}

void Lobby::follow(const SnapshotPtr &snapshot)
{
    using enum Snapshot::Cause;
    if (snapshot->cause == Begun) {
        if (std::exchange(m_isInMatch, !snapshot->game().info().isFreePlay) && !resumable().isEmpty())
            m_notices.remark(tr("Your match is saved. Resume it from the menu."));
        emit changed();
    } else if (m_isInMatch && m_latest && (snapshot->cause == Shot || snapshot->cause == Stepped)) {
        m_latest->history = snapshot->history;
        m_saves.saveMatch(m_latest->path, m_latest->history);
    }
}

QStringList Lobby::games()
{
    QStringList titles;
    for (const Game *game : twoPlayerGames())
        titles << words(game->info().title);
    return titles;
}

QString Lobby::summaryOf(int game)
{
    return words(gameAt(game).info().summary);
}

int Lobby::usualRaceOf(int game)
{
    return gameAt(game).info().usualRace;
}

QString Lobby::raceInWords(int game, int raceTo)
{
    switch (gameAt(game).info().scoring) {
    case Scoring::Racks:
        return raceTo == 1 ? tr("1 rack") : tr("%n racks", nullptr, raceTo);
    case Scoring::Frames:
        return raceTo == 1 ? tr("1 frame") : tr("%n frames", nullptr, raceTo);
    case Scoring::Points:
        break;
    }
    return raceTo == 1 ? tr("1 point") : tr("%n points", nullptr, raceTo);
}

QStringList Lobby::tablesOf(int game)
{
    QStringList titles;
    for (const TablePreset *table : tablesFor(gameAt(game)))
        titles << dataWords(table->title);
    return titles;
}

QString Lobby::resumable() const
{
    if (!m_latest || m_isInMatch || m_latest->history.standing().isOver())
        return {};
    const MatchSetup &setup = m_latest->history.setup;
    const auto &scores = m_latest->history.standing().scores(setup.game->info().scoring);
    return tr("%1: %2 %3–%4 %5")
        .arg(words(setup.game->info().title), toQt(setup.names[0]), QString::number(scores[0]),
             QString::number(scores[1]), toQt(setup.names[1]));
}

void Lobby::startMatch(int game, int table, const QString &first, const QString &second, int opponent, int raceTo)
{
    PlayerNames names{first.simplified().toStdString(), second.simplified().toStdString()};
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
    start({&gameAt(game), &tableAt(gameAt(game), table), names, std::max(raceTo, 1), 0, {std::nullopt, computer}});
}

void Lobby::start(MatchSetup setup)
{
    setup.seed = m_seeds.nextSeed();
    continueMatch({{}, MatchHistory::from(setup, baize::startMatch(setup))});
}

void Lobby::playAgain()
{
    if (m_latest)
        start(m_latest->history.setup);
}

void Lobby::continueMatch(Saves::SavedMatch match)
{
    if (match.history.setup.game->info().isFreePlay) { // from `baize-sim play`; it displaces no match
        m_match.begin(match.history, m_physics.physicsOn(match.history.setup.table->kind));
        return;
    }
    m_latest = std::move(match);
    if (m_latest->path.isEmpty()) {
        m_latest->path = m_saves.newMatchPath();
        m_saves.saveMatch(m_latest->path, m_latest->history);
    }
    resume();
}

void Lobby::resume()
{
    if (m_latest)
        m_match.begin(m_latest->history, m_physics.physicsOn(m_latest->history.setup.table->kind));
}

void Lobby::practise(int game, int table)
{
    m_practice.rackUp(gameAt(game), tableAt(gameAt(game), table));
}

} // namespace baize::ui
