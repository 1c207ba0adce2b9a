#include "position_aid.h"

#include "coach/pots_on.h"
#include "coach_mesh.h"
#include "diagnosing.h"
#include "text/balls.h"
#include "ui/kit/view_model.h"

namespace baize::ui {

bool PositionAid::Subject::isSameAs(const Subject &other) const
{
    const auto parts = [](const Subject &one) {
        return std::tie(one.pot.kind, one.pot.ball, one.pot.potted, one.pot.pocket, one.physics, one.rack.layout.balls);
    };
    return parts(*this) == parts(other);
}

PositionAid::PositionAid(const TableState &table, const Aim &aim, const Calls &calls, const Inspector &inspector,
                         const Explanation &explanation, Preferences &preferences, Notices &notices)
    : m_table(table)
    , m_aim(aim)
    , m_calls(calls)
    , m_inspector(inspector)
    , m_explanation(explanation)
    , m_preferences(preferences)
    , m_notices(notices)
{
    connect(&calls, &Calls::changed, this, &PositionAid::follow); // which follows the aim and the table
    connect(&explanation, &Explanation::changed, this, &PositionAid::follow);
    connect(&explanation, &Explanation::changed, this, &PositionAid::changed);
    connect(&preferences, &Preferences::changed, this, &PositionAid::follow);
    follow();
}

void PositionAid::toggle()
{
    if (m_table.layout().table.geometry().pockets.empty())
        m_notices.remark(tr("The position map is for a table with pockets."));
    else if (m_table.canChooseGuide() || m_inspector.isCoaching())
        m_preferences.set(&Settings::showsPositionMap, !m_preferences.showsPositionMap());
    else
        m_notices.remark(tr("Only a casual match has the position map."));
}

bool PositionAid::isWanted() const
{
    return m_preferences.showsPositionMap() && !m_table.layout().table.geometry().pockets.empty()
           && (m_inspector.isCoaching() || (m_table.canStroke() && m_table.canChooseGuide()));
}

bool PositionAid::isOffered() const
{
    const auto &finding = m_explanation.finding();
    if (!finding || finding->inContext.verdict.rack.winner == finding->inContext.rack.turn)
        return false;
    const auto &pot = finding->diagnosis.intent.pot;
    return pot && pot->kind != ai::Idea::Kind::Kick && finding->diagnosis.cause != coach::Cause::Blocked;
}

std::optional<PositionAid::Subject> PositionAid::subject() const
{
    if (m_inspector.isCoaching()) {
        const auto &finding = m_explanation.finding();
        if (!isOffered())
            return std::nullopt;
        return Subject{finding->inContext.setup, finding->inContext.rack, *finding->diagnosis.intent.pot,
                       finding->physics};
    }
    const Rack &rack = m_table.rack();
    if (rack.isBreak || !rack.layout.isAtRest() || rack.layout.balls.size() > mostCoachedBalls)
        return std::nullopt;
    const auto pot = coach::potAimedAt(rack, m_table.turn(), m_calls.call(), m_aim.direction() * degree);
    return pot ? std::optional(Subject{m_table.setup(), rack, *pot, m_table.physics()}) : std::nullopt;
}

void PositionAid::follow()
{
    const auto wanted = isWanted() ? subject() : std::nullopt;
    if (wanted && m_subject && wanted->isSameAs(*m_subject))
        return;
    m_subject = wanted;
    if (!wanted) {
        m_job.cancel();
        const bool isAwaited = isWanted() && !m_inspector.isCoaching() && !m_table.rack().isBreak;
        show({}, isAwaited ? tr("Aim at a pot, to see where the cue ball should go after it.") : QString());
        return;
    }
    using Drawn = std::pair<MeshBuilder, QString>;
    m_job.start(
        wanted->physics->userPlugins,
        [wanted](const std::atomic<bool> &isCancelled) {
            const QString ball = toQt(inWords(wanted->rack.layout.labels[wanted->pot.potted]));
            return coach::mapPosition(wanted->setup, wanted->rack, wanted->pot, wanted->physics->resolver, isCancelled)
                .map([&](const std::optional<coach::PositionMap> &map) {
                    if (!map)
                        return Drawn(
                            {},
                            tr("There is no map, since no stroke pots %1 there and leaves another shot.").arg(ball));
                    return Drawn(buildPositionMap(*map),
                                 tr("Dots: where the cue ball can stop after potting %1. Gold: the "
                                    "next pot is easy from there. Dark: there is none.")
                                     .arg(ball));
                });
        },
        [this](const Result<Drawn> &drawn) {
            drawn ? show(drawn->first, drawn->second) : show({}, tr("There is no map: %1.").arg(words(drawn.error())));
        });
}

void PositionAid::show(const MeshBuilder &map, const QString &legend)
{
    if (legend.isEmpty() && m_legend.isEmpty())
        return;
    m_map.set(map);
    m_legend = legend;
    emit changed();
}

} // namespace baize::ui
