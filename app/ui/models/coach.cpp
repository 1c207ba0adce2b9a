#include "coach.h"

#include "ai/appraisal.h"
#include "ai/opponent.h"
#include "play/shooting.h"

namespace baize::ui {
namespace {

QString adviceFor(const ai::Choice &choice, const Layout &layout)
{
    using enum ai::Idea::Kind;
    const ai::Idea &idea = choice.idea;
    const QString first = toQt(describe(layout, idea.ball));
    const QString potted = toQt(describe(layout, choice.potted.value_or(idea.potted)));
    if (idea.kind == Pot || idea.kind == Bank)
        return (idea.kind == Pot ? Coach::tr("Pot %1.") : Coach::tr("Bank %1 off the cushion.")).arg(first);
    if (idea.kind == Combination)
        return Coach::tr("Drive %1 on to %2.").arg(first, potted);
    const QString way = idea.kind == Kick ? Coach::tr("Go off the cushions") : Coach::tr("Play off %1").arg(first);
    if (choice.potted)
        return Coach::tr("%1, to pot %2.").arg(way, potted);
    return (layout.table.geometry().pockets.empty() ? Coach::tr("%1.") : Coach::tr("%1, and leave it safe.")).arg(way);
}

} // namespace

Coach::Coach(Director &director, const Preferences &preferences)
    : m_director(director)
    , m_preferences(preferences)
{
    connect(&director.parts().calls, &Calls::changed, this, &Coach::estimate); // which follows the aim
    connect(&preferences, &Preferences::changed, this, &Coach::estimate);
    for (const auto signal : {&Director::tableChanged, &Director::phaseChanged}) {
        connect(&director, signal, this, [this] {
            m_hinting.cancel();
            estimate();
        });
    }
    estimate();
}

void Coach::estimate()
{
    const Session &session = m_director.session();
    if (!m_preferences.showsPotChance() || !m_director.canStroke() || !isAtRest(session.layout())
        || m_director.parts().aim.pose().ball != session.turn().cueBall) {
        m_estimating.cancel();
        m_chance = -1;
        emit changed();
        return;
    }
    // One in hand is let finish, or a cue that keeps turning would never get a figure.
    m_isStale = m_estimating.isBusy();
    if (m_isStale)
        return;
    const auto physics = m_director.physics();
    const Strike strike = m_director.parts().aim.strike(physics->resolver);
    m_estimating.start([this, physics, setup = session.setup(), rack = session.standing().rack(),
                        plan
                        = ai::Plan{session.layout().position(strike.ball), strike, m_director.parts().calls.call()}](
                           const std::atomic<bool> &isCancelled) -> LatestJob::Finish {
        return [this,
                rate = ai::successRate(setup, rack, physics->resolver, plan, ai::skillOf(Level::Club), isCancelled)] {
            m_chance = rate;
            emit changed();
            if (m_isStale)
                estimate();
        };
    });
}

void Coach::hint()
{
    const Session &session = m_director.session();
    const ai::Skill &skill = ai::skillOf(Level::Pro);
    Notices &notices = m_director.parts().notices;
    if (const Verdict &verdict = session.standing().verdict; m_director.phase() == Director::Choosing) {
        emit notices.remarked(tr("The pro would choose “%1”.")
                                  .arg(toQt(verdict.options[ai::bestOption(session.setup(), verdict, skill)].text)));
        return;
    }
    if (!m_director.canStroke() || session.turn().ballsOn.empty() || !isAtRest(session.layout())) {
        emit notices.remarked(tr("There is no shot to suggest just now."));
        return;
    }
    // In practice the cue ball may always be moved, but the question is how to play it from where it lies.
    Rack rack = session.standing().rack();
    rack.hand = session.isPractice() ? Hand::None : rack.hand;
    m_hinting.start([this, &skill, &notices, rack, setup = session.setup(),
                     physics = m_director.physics()](const std::atomic<bool> &isCancelled) -> LatestJob::Finish {
        return [this, &notices, rack,
                choice = ai::chooseShot(setup, rack, physics->resolver, skill, rack.seed, isCancelled)] {
            m_director.lineUp(choice.plan);
            const bool isBreak = rack.isBreak && rack.layout.preset->kind == TableKind::Pool;
            emit notices.remarked(tr("%1 The cue is set for it: press Shoot.")
                                      .arg(isBreak ? tr("Break hard.") : adviceFor(choice, rack.layout)));
            emit changed();
        };
    });
    emit changed();
}

} // namespace baize::ui
