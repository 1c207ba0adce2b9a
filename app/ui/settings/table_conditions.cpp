#include "table_conditions.h"

#include "analysis/table_trials.h"

namespace baize::ui {
namespace {

/// Players on both sides of the Atlantic quote pool's pockets in inches.
QString mouthInWords(const TablePreset &table, PocketSize size)
{
    const double mouth = size.value_or(table.corner.mouth);
    const QString millimetres = QString::number(1000 * mouth, 'f', 0);
    return table.kind == TableKind::Pool
               ? TableConditions::tr("%1 in (%2 mm)").arg(QString::number(mouth / 0.0254, 'g', 3), millimetres)
               : TableConditions::tr("%1 mm").arg(millimetres);
}

} // namespace

TableConditions::TableConditions(MatchController &match, PhysicsSettings &physics, const Preview &preview,
                                 const Preferences &preferences)
    : m_match(match)
    , m_physics(physics)
    , m_preview(preview)
    , m_preferences(preferences)
{
    connect(&physics, &PhysicsSettings::pocketsChosen, this, &TableConditions::recutPockets);
    connect(&physics, &PhysicsSettings::changed, this, &TableConditions::refresh);
    connect(&preview, &Preview::started, this, &TableConditions::refresh);
}

void TableConditions::refresh()
{
    if (!m_preview.isRunning())
        return;
    m_physics.rowFor(Condition::Cloth)
        .showReading(tr("A perfect lag takes %1 s to roll back.")
                         .arg(lagTime(table(), m_physics.physics()->profile.constants), 0, 'f', 1));
    showPockets();
    showNap();
    showRack();
    startTrials();
}

void TableConditions::showPockets()
{
    ConditionRow &row = m_physics.rowFor(Condition::Pockets);
    const SnapshotPtr now = m_match.snapshot();
    const PocketSize mine = m_physics.pocketSizeOn(table());
    const PocketSize its = pocketSizeOf(table(), now->layout().table.geometry());
    const QString mouth = mouthInWords(table(), mine);
    if (table().kind == TableKind::Carom)
        row.showReading(tr("A carom table has no pockets."), false);
    else if (its == mine && isStockTable(now->layout()))
        row.showReading(tr("The corners are %1 wide.").arg(mouth));
    else if (now->may(Seat::both()).rearrange)
        row.showReading(tr("The corners will be %1 wide when you rack again.").arg(mouth));
    else if (now->history.rated != Rated::No)
        row.showReading(
            tr("New matches that are not rated get %1. This one keeps %2.").arg(mouth, mouthInWords(table(), its)));
    else
        row.showReading(tr("New matches get %1. This one keeps %2.").arg(mouth, mouthInWords(table(), its)));
}

void TableConditions::showNap()
{
    ConditionRow &row = m_physics.rowFor(Condition::Nap);
    const ModelInfo *cloth
        = m_physics.catalog().find("cloth", m_physics.physicsOn(TableKind::Snooker)->profile.models.at("cloth").id);
    if (cloth && !cloth->isBuiltIn)
        row.showReading(heedlessModel("cloth"), false);
    else if (!isLikeSnooker(table().kind))
        row.showReading(tr("For snooker and English tables."));
    else
        row.showReading(cloth && cloth->id == "napped" ? tr("Slow balls with side drift.")
                                                       : tr("Side does not bend a roll."));
}

void TableConditions::showRack()
{
    const std::array readings{tr("Loose, and often crooked."), tr("Small gaps that vary."),
                              tr("Every ball all but frozen.")};
    const SnapshotPtr now = m_match.snapshot();
    ConditionRow &row = m_physics.rowFor(Condition::Rack);
    if (table().kind == TableKind::Carom)
        row.showReading(tr("Carom has no rack."), false);
    else if (now->may(Seat::both()).rearrange || now->setup().rules.racking == m_physics.racking())
        row.showReading(readings.at(static_cast<std::size_t>(m_physics.racking())));
    else
        row.showReading(tr("For new matches that are not rated."));
}

void TableConditions::startTrials()
{
    const auto now = m_physics.physics();
    const auto endsOf = [&](Condition condition) {
        const auto at = [&](std::size_t grade) {
            const Catalog &catalog = m_physics.catalog();
            return resolve(withGrade(now->profile, table().kind, condition, grade, catalog), catalog).value_or(*now);
        };
        return std::array{at(0), at(gradeCountOf(condition) - 1)};
    };
    using Trials = std::array<Trial, 3>;
    m_job.start(
        now->userPlugins,
        [now, preset = &table(), cushions = endsOf(Condition::Cushions), balls = endsOf(Condition::Balls),
         level = endsOf(Condition::Level)](const std::atomic<bool> &) -> Result<Trials> {
            const auto trial = [&](const auto &measure, const std::array<Physics, 2> &ends) {
                const auto lowest = measure(*preset, ends[0].resolver);
                return Trial{measure(*preset, now->resolver), !lowest || lowest != measure(*preset, ends[1].resolver)};
            };
            return Trials{trial(reboundShare, cushions), trial(stunThrow, balls), trial(rollOff, level)};
        },
        [this](const Result<Trials> &trials) {
            const auto [cushions, balls, level] = trials.value_or(Trials());
            showTrials(cushions, balls, level);
        });
}

QString TableConditions::heedlessModel(std::string_view role) const
{
    const Role &info = *std::ranges::find(roles(), role, &Role::key);
    const ModelInfo *model
        = m_physics.catalog().find(info.kind, m_physics.physics()->profile.models.find(role)->second.id);
    return tr("This has no effect while “%1” is “%2”.")
        .arg(dataWords(info.title), model ? dataWords(model->title) : QString());
}

void TableConditions::showTrials(const Trial &cushions, const Trial &balls, const Trial &level)
{
    constexpr double noThrow = 1e-9; // rad
    constexpr double noDrift = 5e-4; // m

    const auto show = [&](Condition condition, const Trial &trial, const QString &reading, std::string_view role) {
        if (!trial.value)
            m_physics.rowFor(condition).showReading(tr("This could not be tried under the chosen models."));
        else
            m_physics.rowFor(condition).showReading(trial.isHeeded ? reading : heedlessModel(role), trial.isHeeded);
    };
    const double thrown = balls.value.value_or(0);
    show(Condition::Cushions, cushions,
         tr("A ball rolled square into one comes off with %1% of its speed.")
             .arg(100 * cushions.value.value_or(0), 0, 'f', 0),
         "linear_cushion");
    show(Condition::Balls, balls, tr("A soft stun throws a 45° cut by %1.").arg(Units::angle(thrown)),
         std::abs(thrown) < noThrow ? "ball_ball" : "ball_friction");
    const double drift = std::abs(level.value.value_or(0));
    show(Condition::Level, level,
         drift < noDrift
             ? tr("A ball rolled the length of the table holds its line.")
             : tr("A ball rolled the length of the table drifts %1.").arg(m_preferences.units().length(drift)),
         "cloth");
}

void TableConditions::recutPockets()
{
    const SnapshotPtr now = m_match.snapshot();
    const PocketSize size = m_physics.pocketSizeOn(table());
    if (!now->may(Seat::both()).rearrange || now->phase != Snapshot::Phase::AwaitsShot || !now->layout().isAtRest()
        || !isStockTable(now->layout()) || size == pocketSizeOf(table(), now->layout().table.geometry()))
        return;
    Rack rack = now->rack();
    rack.layout = withPockets(std::move(rack.layout), size);
    valueOf(m_match.act(Seat::both(), action::Rearrange{std::move(rack), now->standing().verdict.ruling}));
}

} // namespace baize::ui
