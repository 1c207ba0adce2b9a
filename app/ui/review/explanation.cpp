#include "explanation.h"

#include "coach_mesh.h"
#include "diagnosing.h"
#include "text/diagnoses.h"
#include "ui/kit/view_model.h"

namespace baize::ui {
namespace {

Explanation::Finding findingFor(const coach::ShotInContext &inContext, const Physics &physics, double rating,
                                const std::optional<ai::Choice> &better, const std::atomic<bool> &isCancelled)
{
    const auto ghostOf = [&](const ai::Plan &plan) {
        return std::make_shared<const PlayedShot>(
            coach::playOut(inContext.layout(), plan, physics.profile, physics.resolver));
    };
    Explanation::Finding finding{inContext, std::make_shared<const Physics>(physics),
                                 valueOf(coach::diagnose(inContext, physics.resolver, rating, true, isCancelled))};
    if (finding.diagnosis.remedy)
        finding.nearest = ghostOf(*finding.diagnosis.remedy);
    if (better)
        finding.better = ghostOf(better->plan);
    return finding;
}

} // namespace

Explanation::Explanation(const TableState &table, Inspector &inspector, Playback &playback,
                         const PhysicsSettings &physics, const MatchReview &review)
    : m_table(table)
    , m_inspector(inspector)
    , m_playback(playback)
    , m_physics(physics)
    , m_review(review)
{
    connect(&inspector, &Inspector::shotChanged, this, &Explanation::explain);
    connect(&review, &MatchReview::changed, this, &Explanation::explain);
}

void Explanation::explain()
{
    m_job.cancel();
    m_finding.reset();
    m_ghost = NoGhost;
    m_picture.set({});
    const bool isShown = m_inspector.isCoaching() && m_inspector.step() < m_table.history().size();
    const auto inContext = isShown ? coach::shotInContextAt(m_table.history(), m_inspector.step()) : std::nullopt;
    if (!inContext) {
        m_sentence = tr("The coach has nothing to say of a lag, or of a shot with no stroke.");
    } else if (inContext->layout().balls.size() > mostCoachedBalls) {
        m_sentence = tr("The coach explains shots with up to %1 balls.").arg(mostCoachedBalls);
    } else {
        m_sentence = tr("Playing it again, to see why…");
        const coach::ShotReview *shot = m_review.isReady() ? m_review.review()->shotAt(m_inspector.step()) : nullptr;
        const double rating = shot && shot->rating ? *shot->rating : coach::assumedRatingOf(*inContext);
        const auto physics = resolve(inContext->played->shot.physics, m_physics.catalog());
        m_job.start(
            physics ? physics->userPlugins : UserPlugins(),
            [inContext, physics, rating,
             better = shot ? shot->better : std::nullopt](const std::atomic<bool> &isCancelled) {
                return attempt([&] { return findingFor(*inContext, valueOf(physics), rating, better, isCancelled); });
            },
            [this, isChoice = shot && shot->fault == coach::Fault::Choice](const Result<Finding> &finding) {
                take(finding, isChoice ? Better : Nearest);
            });
    }
    emit changed();
}

void Explanation::take(const Result<Finding> &finding, Ghost ghost)
{
    if (!finding) {
        m_sentence = tr("This shot cannot be played again: %1.").arg(words(finding.error()));
        emit changed();
        return;
    }
    m_finding = *finding;
    m_sentence = toQt(inWords(finding->diagnosis, finding->inContext));
    m_picture.set(buildDiagnosis(finding->diagnosis, finding->inContext));
    show(finding->better && (ghost == Better || !finding->nearest) ? Better : Nearest);
}

void Explanation::show(Ghost ghost)
{
    const auto run = !m_finding || ghost == NoGhost ? nullptr
                     : ghost == Better              ? m_finding->better
                                                    : m_finding->nearest;
    m_ghost = run ? ghost : NoGhost;
    m_inspector.setGhost(run);
    emit changed();
}

void Explanation::watch(int ghost)
{
    if (!m_inspector.isCoaching())
        return;
    show(static_cast<Ghost>(std::clamp<int>(ghost, NoGhost, Better)));
    m_playback.restart();
}

QString Explanation::gloss() const
{
    return m_finding ? toQt(glossOf(m_finding->diagnosis, m_finding->inContext)) : QString();
}

QString Explanation::remedy() const
{
    if (!m_finding || !m_finding->diagnosis.remedy)
        return {};
    const coach::Diagnosis &diagnosis = m_finding->diagnosis;
    const QString lead = diagnosis.intent.tried == coach::Tried::Safety && !m_finding->inContext.rack.drill
                             ? tr("To avoid the foul: %1")
                         : diagnosis.cause == coach::Cause::None ? tr("One way to make it: %1")
                                                                 : tr("To make it: %1");
    return lead.arg(toQt(remedyInWords(diagnosis, m_finding->inContext)));
}

QVariantMap Explanation::gauge() const
{
    if (!m_finding || !m_finding->diagnosis.isOfAim())
        return {};
    const coach::AimWindow &window = *m_finding->diagnosis.window;
    const double error = turnBetween(window.middle(), m_finding->inContext.plan().strike.stroke.direction);
    const double half = window.halfWidth();
    const double span = 2 * std::max(3 * half, 1.25 * std::abs(error)) + 1e-9;
    return {{"left", 0.5 - half / span}, {"right", 0.5 + half / span}, {"aim", 0.5 - error / span}};
}

} // namespace baize::ui
