#include "comparer.h"

#include "files/formats/profile_file.h"
#include "match/shooting.h"
#include "setup/physics_changes.h"
#include "setup/profile_edits.h"
#include "setup/same_launch.h"
#include "text/balls.h"
#include "text/events.h"
#include "ui/kit/facts.h"

namespace baize::ui {

Comparer::Comparer(Inspector &inspector, const PhysicsSettings &physics, const Profiles &profiles,
                   const Preferences &preferences)
    : m_inspector(inspector)
    , m_physics(physics)
    , m_profiles(profiles)
    , m_preferences(preferences)
    , m_holdsLaunch(preferences.holdsLaunch())
{
    connect(&inspector, &Inspector::shotChanged, this, &Comparer::choicesChanged);
    connect(&inspector, &Inspector::shotChanged, this, &Comparer::clear);
    connect(&profiles, &Profiles::changed, this, &Comparer::choicesChanged);
    connect(&profiles, &Profiles::changed, this, &Comparer::clear);
    connect(&preferences, &Preferences::changed, this, &Comparer::followPreferences);
}

void Comparer::followPreferences()
{
    const bool isAnew = std::exchange(m_holdsLaunch, m_preferences.holdsLaunch()) != m_preferences.holdsLaunch();
    if (isAnew && m_swap > 0)
        chooseSwap(m_swap);
    else if (isAnew && m_profile > 0)
        chooseProfile(m_profile);
    else
        emit changed();
}

QStringList Comparer::profiles() const
{
    QStringList titles
        = QStringList{tr("Other physics…"), tr("My physics")} + PhysicsSettings::presets() + m_profiles.names();
    for (int index = 1; m_inspector.isOpen() && index < titles.size(); ++index) {
        if (const auto physics = resolve(profileAt(index), m_physics.catalog());
            physics && physics->profile == m_inspector.played().shot.physics)
            titles[index] = tr("%1 (as it was played)").arg(titles[index]);
    }
    return titles;
}

const Profile &Comparer::profileAt(int index) const
{
    const auto presets = physicsPresets();
    const TableKind table = m_inspector.layout().preset->kind;
    if (index == 1)
        return m_physics.profiles().on(table);
    const auto later = static_cast<std::size_t>(index - 2);
    return (later < presets.size() ? presets[later].profiles : m_profiles.entries().at(later - presets.size()).profiles)
        .on(table);
}

std::vector<Comparer::Swap> Comparer::possibleSwaps() const
{
    std::vector<Swap> found;
    for (const Role &role : m_inspector.isOpen() ? roles() : std::span<const Role>()) {
        const auto &used = m_inspector.played().shot.physics.models;
        for (const ModelInfo *model : m_physics.catalog().ofKind(role.kind)) {
            if (const auto own = used.find(role.key); own == used.end() || own->second.id != model->id)
                found.push_back({&role, model});
        }
    }
    return found;
}

QStringList Comparer::swaps() const
{
    QStringList titles{tr("Or one model changed…")};
    for (const auto &[role, model] : possibleSwaps())
        titles << tr("%1: %2").arg(dataWords(role->title), dataWords(model->title));
    return titles;
}

QStringList Comparer::profileDescriptions() const
{
    QStringList summaries{QString(), tr("What you have chosen in the settings.")};
    for (const PhysicsPreset &preset : physicsPresets())
        summaries << dataWords(preset.summary);
    return summaries;
}

std::pair<QString, QString> Comparer::playedAs(const Role &role) const
{
    const auto &used = m_inspector.played().shot.physics.models;
    const auto own = used.find(role.key);
    if (own == used.end())
        return {tr("None"), {}};
    const ModelInfo *model = m_physics.catalog().find(role.kind, own->second.id);
    return model ? std::pair(dataWords(model->title), dataWords(model->summary))
                 : std::pair(toQt(own->second.id), QString());
}

QStringList Comparer::swapDescriptions() const
{
    QStringList summaries{QString()};
    for (const auto &[role, model] : possibleSwaps())
        summaries << tr("In place of “%1”. %2").arg(playedAs(*role).first, dataWords(model->summary));
    return summaries;
}

QString Comparer::contrast() const
{
    if (!m_inspector.isOpen())
        return {};
    if (m_swap > 0) {
        const auto [role, model] = possibleSwaps().at(static_cast<std::size_t>(m_swap - 1));
        const auto [title, summary] = playedAs(*role);
        return tr("As played: “%1”. %2\nThe ghost: “%3”. %4")
            .arg(title, summary, dataWords(model->title), dataWords(model->summary));
    }
    const ShotSetup &shot = m_inspector.played().shot;
    const auto changes = changesFromUsual(shot.physics, shot.layout.preset->kind, m_physics.catalog());
    return changes.empty() ? tr("It was played under %1.").arg(PhysicsSettings::presets().front())
                           : tr("It was not played under the usual physics. %1.").arg(toQt(listOf(changes)));
}

void Comparer::clear()
{
    m_job.cancel();
    m_profile = m_swap = 0;
    m_isCueSwapped = false;
    m_problem.clear();
    m_runs.reset();
    m_inspector.setGhost(nullptr);
    emit changed();
}

void Comparer::chooseProfile(int index)
{
    clear();
    if (!m_inspector.isOpen())
        return;
    m_profile = index;
    if (index > 0)
        run(profileAt(index));
}

void Comparer::chooseSwap(int index)
{
    clear();
    if (!m_inspector.isOpen() || index == 0)
        return;
    m_swap = index;
    const auto [role, model] = possibleSwaps().at(static_cast<std::size_t>(index - 1));
    m_isCueSwapped = role->key == infoOf(EventType::Strike).role;
    const Profile &own = m_inspector.played().shot.physics;
    Profile changed = withModel(own, *role, *model, m_physics.catalog()).profile;
    // Parameters that the two models share stay as they were, so that only the model differs.
    const auto old = own.models.find(role->key);
    for (const ParameterInfo &info : old == own.models.end() ? std::vector<ParameterInfo>() : model->parameters) {
        if (const auto value = old->second.parameters.find(info.key);
            value != old->second.parameters.end() && info.accepts(value->second))
            changed.models[old->first].parameters.insert(*value);
    }
    run(changed);
}

void Comparer::run(const Profile &profile)
{
    const auto physics = resolve(profile, m_physics.catalog());
    m_job.start(
        physics ? physics->userPlugins : UserPlugins(),
        [played = m_inspector.footage()->played(), physics,
         holds = m_holdsLaunch && !m_isCueSwapped](const std::atomic<bool> &isCancelled) {
            const ShotSetup &shot = played->shot;
            const auto held = physics && holds ? withLaunchOf(*played, *physics) : std::nullopt;
            return physics
                .and_then([&](const Physics &other) {
                    return simulateShot(shot.layout, shot.strike, held.value_or(other), isCancelled);
                })
                .map([&](const PlayedShot &ghost) {
                    return Runs{played, std::make_shared<const PlayedShot>(ghost),
                                compare(shot.shot(), played->outcome, ghost.outcome), held.has_value()};
                });
        },
        [this](const Result<Runs> &runs) {
            if (runs) {
                m_runs = *runs;
                m_inspector.setGhost(runs->ghost);
            } else {
                m_problem = tr("That cannot be run: %1.").arg(words(runs.error()));
            }
            emit changed();
        });
    emit changed();
}

QString Comparer::departureOf(const PlayedShot &run, std::optional<std::size_t> event) const
{
    if (!event)
        return tr("Nothing more happens");
    const QString what = toQt(inWords(run, run.outcome.events[*event]));
    const BallState &after = run.outcome.changesOf(run.outcome.events[*event]).front().after;
    const Units units = m_preferences.units();
    const QString speed = units.speed(after.velocity.norm());
    const QString spin = units.spin(after.spin.norm());
    const double rise = std::abs(after.velocity.z());
    return rise < 1e-3
               ? tr("%1, leaving at %2, with %3 of spin").arg(what, speed, spin)
               : tr("%1, leaving at %2, %3 of it vertical, with %4 of spin").arg(what, speed, units.speed(rise), spin);
}

QString Comparer::verdict() const
{
    if (!m_runs)
        return m_problem;
    if (!m_runs->comparison.parting)
        return tr("The two runs are the same throughout.");
    const auto &[time, first, second] = *m_runs->comparison.parting;
    return tr("They part at %1 s.\nAs played: %2.\nThe ghost: %3.")
        .arg(QString::number(time, 'f', 3), departureOf(*m_runs->played, first), departureOf(*m_runs->ghost, second));
}

QString Comparer::launchNote() const
{
    if (!m_holdsLaunch)
        return tr("The cue moves the same in both, so each model of the tip gives its own speed and spin.");
    if (m_isCueSwapped)
        return tr("It is the tip that is being compared, so the stroke is the same and the launch is not.");
    if (m_runs && !m_runs->isSameLaunch && m_runs->played->shot.strike)
        return tr("A push or a double hit has no one launch to hold, so the stroke is the same instead.");
    if (m_runs && m_runs->ghost->shot.physics.dimensions < m_runs->played->shot.physics.dimensions)
        return tr("The cue ball sets off with the same speed and spin in both, but in 2D it cannot hop.");
    return tr("The cue ball sets off with the same speed and spin in both, whatever the model of the tip.");
}

void Comparer::showParting()
{
    const auto parting = m_runs ? m_runs->comparison.parting : std::nullopt;
    if (parting && parting->first)
        m_inspector.goTo(*parting->first);
    else if (parting)
        m_inspector.seek(parting->time);
}

QVariantList Comparer::distances() const
{
    constexpr std::size_t longestList = 22;
    if (!m_runs)
        return {};
    const std::vector<double> &apart = m_runs->comparison.distances;
    std::vector<std::size_t> balls(apart.size());
    std::iota(balls.begin(), balls.end(), 0);
    std::erase_if(balls, [&](std::size_t ball) { return apart[ball] < 1e-4; });
    std::ranges::stable_sort(balls, std::greater(), [&](std::size_t ball) { return apart[ball]; });
    balls.resize(std::min(balls.size(), longestList));
    Facts facts;
    for (const std::size_t ball : balls) {
        const auto fateIn = [ball](const Outcome &outcome) {
            const Motion motion = outcome.finalStates[ball].motion;
            return isInPlay(motion)             ? tr("ghost not potted")
                   : motion == Motion::Pocketed ? tr("ghost potted")
                                                : tr("ghost flies off");
        };
        const QString fate = fateIn(m_runs->ghost->outcome);
        facts.add(toQt(titleOf(m_runs->played->shot.layout.labels[ball])), m_preferences.units().length(apart[ball]),
                  fate == fateIn(m_runs->played->outcome) ? QString() : fate);
    }
    return facts.rows();
}

} // namespace baize::ui
