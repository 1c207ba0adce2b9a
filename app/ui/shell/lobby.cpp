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

QString scoreLineOf(const MatchSummary &match)
{
    return Lobby::tr("%1: %2 %3–%4 %5")
        .arg(words(match.setup->game->info().title), toQt(match.setup->names[0]), QString::number(match.scores[0]),
             QString::number(match.scores[1]), toQt(match.setup->names[1]));
}

Lobby::Lobby(MatchController &match, PracticeTable &practice, const PhysicsSettings &physics, Library &library,
             Preferences &preferences, Notices &notices, std::uint64_t seed)
    : m_match(match)
    , m_practice(practice)
    , m_physics(physics)
    , m_library(library)
    , m_preferences(preferences)
    , m_notices(notices)
    , m_seeds(seed)
    , m_unfinished(library.unfinished())
{
    connect(&match, &MatchController::changed, this, &Lobby::follow);
}

void Lobby::follow(const SnapshotPtr &snapshot)
{
    using enum Snapshot::Cause;
    const QString id = Library::idOf(snapshot->history);
    if (snapshot->cause != Physics && snapshot->cause != Placed)
        withholdOffer();
    if (snapshot->cause == Begun) {
        const QString left = std::exchange(m_followed, id);
        refresh();
        if (m_unfinished && m_unfinished->id == left)
            m_notices.remark(id.isEmpty() ? tr("Your match is saved. Resume it from the menu.")
                                          : tr("The match that you left is saved, in Your matches."));
    } else if (!id.isEmpty() && (snapshot->cause == Shot || snapshot->cause == Stepped)) {
        m_library.save(snapshot->history);
    }
}

void Lobby::refresh()
{
    m_unfinished = m_library.unfinished(current());
    emit changed();
}

void Lobby::offerResume()
{
    if (m_mayOffer && !resumable().isEmpty())
        emit resumeOffered();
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
    return m_unfinished && current().isEmpty() ? scoreLineOf(*m_unfinished) : QString();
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
    setup.pocketSize = m_physics.pocketSizeOn(*setup.table);
    const MatchHistory history = m_library.keep(MatchHistory::from(setup, baize::startMatch(setup)));
    m_library.save(history);
    begin(history);
}

void Lobby::playAgain()
{
    if (!current().isEmpty())
        start(m_match.snapshot()->setup());
}

void Lobby::continueMatch(MatchHistory history)
{
    // Practice, which `baize-sim play` can save, is no match to keep.
    const bool isPractice = history.setup.game->info().isFreePlay;
    begin(isPractice ? history : m_library.keep(std::move(history)));
}

void Lobby::resume()
{
    if (m_unfinished && current().isEmpty())
        open(QString(m_unfinished->id));
}

bool Lobby::open(const QString &id)
{
    if (id == current())
        return true;
    const auto history = m_library.open(id);
    if (history) {
        begin(*history);
    } else {
        m_notices.remark(words(history.error()));
        refresh();
    }
    return history.has_value();
}

void Lobby::begin(const MatchHistory &history)
{
    m_match.begin(history, m_physics.physicsOn(history.setup.table->kind));
}

void Lobby::practise(int game, int table)
{
    m_practice.rackUp(gameAt(game), tableAt(gameAt(game), table));
}

} // namespace baize::ui
