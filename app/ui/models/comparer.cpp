#include "comparer.h"

#include "files/profile_file.h"
#include "play/profile_edits.h"
#include "play/shooting.h"
#include "text/events.h"

namespace baize::ui {

Comparer::Comparer(Inspector &inspector, const PhysicsSettings &physics, const Profiles &profiles,
                   const Preferences &preferences)
    : m_inspector(inspector)
    , m_physics(physics)
    , m_profiles(profiles)
    , m_preferences(preferences)
{
    connect(&inspector, &Inspector::shotChanged, this, &Comparer::choicesChanged);
    connect(&inspector, &Inspector::shotChanged, this, &Comparer::clear);
    connect(&profiles, &Profiles::changed, this, &Comparer::choicesChanged);
    connect(&profiles, &Profiles::changed, this, &Comparer::clear);
    connect(&preferences, &Preferences::changed, this, &Comparer::changed);
}

QStringList Comparer::profiles() const
{
    QStringList titles
        = QStringList{tr("Other physics…"), tr("My physics")} + PhysicsSettings::presets() + m_profiles.names();
    for (int index = 1; m_inspector.isOpen() && index < titles.size(); ++index) {
        if (const auto physics = resolve(profileAt(index), m_physics.catalog());
            physics && physics->profile == m_inspector.file().shot.physics)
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
        const auto &used = m_inspector.file().shot.physics.models;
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
        titles << tr("%1: %2").arg(toQt(role->title), toQt(model->title));
    return titles;
}

void Comparer::clear()
{
    m_job.cancel();
    m_profile = m_swap = 0;
    m_problem.clear();
    m_comparison = {};
    if (m_inspector.playback().ghost())
        m_inspector.playback().loadGhost(nullptr);
    emit changed();
}

void Comparer::chooseProfile(int index)
{
    clear();
    m_profile = index;
    if (index > 0)
        run(profileAt(index));
}

void Comparer::chooseSwap(int index)
{
    clear();
    m_swap = index;
    if (index == 0)
        return;
    const auto [role, model] = possibleSwaps().at(static_cast<std::size_t>(index - 1));
    const Profile &own = m_inspector.file().shot.physics;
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
    m_job.start([this, shot = m_inspector.file().shot, physics = resolve(profile, m_physics.catalog())](
                    const std::atomic<bool> &isCancelled) -> LatestJob::Finish {
        auto other = physics.and_then(
            [&](const Physics &ready) { return simulateShot(shot.layout, shot.strike, ready, isCancelled); });
        return [this, other = other.map(
                          [](PlayedShot &file) { return std::make_shared<const PlayedShot>(std::move(file)); })] {
            if (other) {
                m_comparison = compare(m_inspector.file().shot.shot(), m_inspector.file().outcome, (*other)->outcome);
                m_inspector.playback().loadGhost(*other);
            } else {
                m_problem = tr("That cannot be run: %1.").arg(toQt(other.error()));
            }
            emit changed();
        };
    });
    emit changed();
}

QString Comparer::verdict() const
{
    const auto &ghost = m_inspector.playback().ghost();
    if (!m_inspector.isOpen() || !ghost || m_comparison.distances.empty())
        return m_problem;
    if (!hasParting())
        return tr("The two runs are the same throughout.");
    const auto tell = [&](const PlayedShot &file, std::optional<std::size_t> index) {
        if (!index)
            return tr("Nothing more happens");
        const Event &event = file.outcome.events[*index];
        const BallState &after = file.outcome.changesOf(event).front().after;
        const Units units = m_preferences.units();
        const QString rising = std::abs(after.velocity.z()) < 1e-3
                                   ? QString()
                                   : tr(", %1 of it vertical").arg(units.speed(std::abs(after.velocity.z())));
        return tr("%1, leaving at %2%3, with %4 of spin")
            .arg(toQt(inWords(file, event)), units.speed(after.velocity.norm()), rising, units.spin(after.spin.norm()));
    };
    const auto &[time, first, second] = *m_comparison.parting;
    return tr("They part at %1 s.\nAs played: %2.\nThe ghost: %3.")
        .arg(QString::number(time, 'f', 3), tell(m_inspector.file(), first), tell(*ghost->file(), second));
}

void Comparer::showParting()
{
    const auto &parting = m_comparison.parting;
    if (parting && parting->first)
        m_inspector.goTo(*parting->first);
    else if (parting)
        m_inspector.playback().seek(parting->time);
}

QVariantList Comparer::distances() const
{
    constexpr std::size_t longestList = 22;
    const auto &ghost = m_inspector.playback().ghost();
    if (!m_inspector.isOpen() || !ghost)
        return {};
    std::vector<std::size_t> balls(m_comparison.distances.size());
    std::iota(balls.begin(), balls.end(), 0);
    std::erase_if(balls, [&](std::size_t ball) { return m_comparison.distances[ball] < 1e-4; });
    std::ranges::stable_sort(balls, std::greater(), [&](std::size_t ball) { return m_comparison.distances[ball]; });
    balls.resize(std::min(balls.size(), longestList));
    Facts facts;
    for (const std::size_t ball : balls) {
        const auto fateIn = [ball](const Outcome &outcome) {
            const Motion motion = outcome.finalStates[ball].motion;
            return isInPlay(motion)             ? tr("ghost not potted")
                   : motion == Motion::Pocketed ? tr("ghost potted")
                                                : tr("ghost flies off");
        };
        const QString fate = fateIn(ghost->file()->outcome);
        facts.add(m_inspector.nameOf(ball), m_preferences.units().length(m_comparison.distances[ball]),
                  fate == fateIn(m_inspector.file().outcome) ? QString() : fate);
    }
    return facts.rows();
}

} // namespace baize::ui
