#include "readings.h"

#include "files/formats/profile_file.h"
#include "table/angles.h"
#include "text/balls.h"
#include "text/events.h"

namespace baize::ui {

Readings::Readings(const Inspector &inspector, const Preferences &preferences)
    : m_inspector(inspector)
    , m_preferences(preferences)
{
    connect(&inspector, &Inspector::eventChanged, this, &Readings::eventChanged);
    connect(&inspector, &Inspector::ballChanged, this, &Readings::eventChanged);
    connect(&inspector, &Inspector::shotChanged, this, &Readings::shotChanged);
    connect(&preferences, &Preferences::changed, this, &Readings::eventChanged);
    connect(&preferences, &Preferences::changed, this, &Readings::shotChanged);
}

QString Readings::eventTitle() const
{
    const auto index = m_inspector.currentEvent();
    if (!index)
        return tr("Nothing has happened yet");
    const PlayedShot &played = m_inspector.played();
    return toQt(inWords(played, played.outcome.events[*index]));
}

/// Two at most: the chosen ball if it takes part, and then the ones that change most.
std::vector<BallChange> Readings::ballsShownFor(const Event &event) const
{
    const auto changes = m_inspector.played().outcome.changesOf(event);
    std::vector<BallChange> shown(changes.begin(), changes.end());
    std::ranges::stable_sort(shown, std::greater(), [&](const BallChange &change) {
        return std::cmp_equal(change.ball, m_inspector.ball())
                   ? HUGE_VAL
                   : (change.after.velocity - change.before.velocity).norm();
    });
    shown.resize(std::min<std::size_t>(shown.size(), 2));
    return shown;
}

EventReport Readings::reportOn(const Event &event) const
{
    return analyse(m_inspector.footage()->replay(), event, ballContactTime(m_inspector.played().shot.physics));
}

QVariantList Readings::eventFacts() const
{
    const auto index = m_inspector.currentEvent();
    if (!index)
        return {};
    const Outcome &outcome = m_inspector.played().outcome;
    const Event &event = outcome.events[*index];
    const EventReport report = reportOn(event);
    Facts facts;
    if (report.cut)
        facts.add(tr("Angle"), tr("%1 cut").arg(Units::angle(*report.cut)),
                  report.thrown ? tr("%1 throw").arg(Units::angle(*report.thrown)) : QString());
    if (report.angleIn)
        facts.add(tr("Angle"), tr("%1 in").arg(Units::angle(*report.angleIn)),
                  tr("%1 out").arg(Units::angle(report.angleOut.value_or(0))));
    for (const std::string &flag : outcome.flagsOf(event))
        facts.add(tr("Flagged"), toQt(flagInWords(flag)));

    const auto velocityOf = [&](const BallState &state) {
        const QString speed = m_preferences.units().speed(state.velocity.norm());
        const double heading = wrappedDegrees(std::round(directionOf(state.velocity) / degree));
        return flat(state.velocity).norm() < 1e-4 ? speed : tr("%1 at %2°").arg(speed).arg(heading);
    };
    facts.add({}, tr("Before"), tr("After"));
    for (const auto &[ball, before, after] : ballsShownFor(event))
        facts.add(toQt(titleOf(m_inspector.layout().labels[ball])), velocityOf(before), velocityOf(after));
    return facts.rows();
}

QVariantList Readings::forces() const
{
    const auto index = m_inspector.currentEvent();
    if (!index)
        return {};
    const auto &[shot, outcome] = m_inspector.played();
    const Event &event = outcome.events[*index];
    const EventReport report = reportOn(event);
    const Units units = m_preferences.units();
    Facts facts;
    for (const auto &[ball, before, after] : ballsShownFor(event))
        facts.add(tr("%1 spin").arg(toQt(titleOf(shot.layout.labels[ball]))), units.spin(before.spin.norm()),
                  units.spin(after.spin.norm()));
    if (event.type == EventType::Strike && shot.strike && *index == 0)
        facts.add(tr("Stick at impact"), units.speed(shot.strike->stroke.speed));
    if (report.impulse > 0)
        facts.add(tr("Impulse"), units.impulse(report.impulse),
                  report.force ? tr("over %1").arg(Units::of(1000 * report.force->contactTime, "ms")) : QString());
    if (const auto &force = report.force)
        facts.add(force->isEstimate ? tr("Force (estimate)") : tr("Force"),
                  tr("%1 average").arg(units.force(force->average)), tr("%1 peak").arg(units.force(force->peak)));
    if (event.type != EventType::Transition)
        facts.add(event.type == EventType::Strike ? tr("Energy given") : tr("Energy lost"),
                  units.energy(event.type == EventType::Strike ? -report.energyLost : report.energyLost));
    if (const std::string model = m_inspector.played().modelOf(event); !model.empty())
        facts.add(tr("Model"), toQt(model));
    return facts.rows();
}

QVariantList Readings::stroke() const
{
    if (!m_inspector.isOpen())
        return {};
    const auto &[shot, outcome] = m_inspector.played();
    Facts facts;
    if (shot.strike) {
        const Stroke &stroke = shot.strike->stroke;
        facts.add(tr("Struck"), toQt(titleOf(m_inspector.layout().labels[shot.strike->ball])));
        facts.add(tr("Cue"), toQt(inWords(stroke.cue)));
        facts.add(tr("Direction"), tr("%1°").arg(stroke.direction / degree, 0, 'f', 3));
        facts.add(tr("Elevation"), Units::angle(stroke.elevation));
        facts.add(tr("Tip, in radii"), toQt(tipInWords(stroke)));
    }
    facts.add(tr("Lasts"),
              tr("%1 s, %n events", nullptr, static_cast<int>(outcome.events.size())).arg(outcome.duration, 0, 'f', 2));
    return facts.rows();
}

QVariantList Readings::energy() const
{
    if (!m_inspector.isOpen())
        return {};
    const EnergyBudget budget = energyBudget(m_inspector.footage()->replay());
    Facts facts;
    for (const auto &[label, joules] : {std::pair(tr("Supplied"), budget.supplied),
                                        {tr("Sliding"), budget.sliding},
                                        {tr("Rolling"), budget.rolling},
                                        {tr("Spinning"), budget.spinning},
                                        {tr("Ball on ball"), budget.balls},
                                        {tr("Cushions"), budget.cushions},
                                        {tr("Slate"), budget.slate},
                                        {tr("Carried off"), budget.carriedOff}}) {
        if (joules > 5e-4 * budget.supplied)
            facts.add(label, m_preferences.units().energy(joules),
                      tr("%1%").arg(100 * joules / budget.supplied, 0, 'f', 1));
    }
    return facts.rows();
}

QVariantList Readings::physics() const
{
    if (!m_inspector.isOpen())
        return {};
    const Profile &profile = m_inspector.played().shot.physics;
    Facts facts;
    const PhysicsPreset *preset = findPhysicsPreset(profile.preset);
    facts.add(tr("Based on"),
              tr("%1, in %2D")
                  .arg(preset ? dataWords(preset->title) : toQt(profile.preset), QString::number(profile.dimensions)));
    for (const Role &role : roles()) {
        if (const auto model = profile.models.find(role.key); model != profile.models.end())
            facts.add(dataWords(role.title), toQt(model->second.id));
    }
    return facts.rows();
}

} // namespace baize::ui
