#include "hints.h"

#include "ai/appraisal.h"
#include "text/advice.h"
#include "text/rulings.h"

namespace baize::ui {

Hints::Hints(const TableState &table, const Aim &aim, const Calls &calls, PlayerSeat &seat,
             const Preferences &preferences, Notices &notices)
    : m_table(table)
    , m_aim(aim)
    , m_calls(calls)
    , m_seat(seat)
    , m_preferences(preferences)
    , m_notices(notices)
{
    connect(&table, &TableState::changed, this, [this] {
        m_hinting.cancel();
        if (m_estimating.isBusy() && m_table.snapshot()->cause == Snapshot::Cause::Physics) {
            m_estimating.cancel(); // it may be stuck in the physics that has gone
            estimate();
        }
        emit changed();
    });
    connect(&calls, &Calls::changed, this, &Hints::estimate); // which follows the aim and the table
    connect(&preferences, &Preferences::changed, this, &Hints::estimate);
    estimate();
}

void Hints::estimate()
{
    if (!m_preferences.showsPotChance() || !m_table.canChooseGuide() || !m_table.canStroke() || m_table.rack().isLag
        || !m_table.layout().isAtRest()) {
        m_estimating.cancel();
        m_chance = -1;
        emit changed();
        return;
    }
    // One in hand is let finish, or a cue that keeps turning would never get a figure.
    m_isStale = m_estimating.isBusy();
    if (m_isStale)
        return;
    const ai::Plan plan{m_table.layout().position(m_table.turn().cueBall), m_aim.strike(), m_calls.call()};
    m_estimating.start(
        m_table.physics()->userPlugins,
        [plan, now = m_table.snapshot()](const std::atomic<bool> &isCancelled) {
            return ai::successRate(now->setup(), now->rack(), now->physics->resolver, plan, ai::skillOf(Level::Club),
                                   isCancelled);
        },
        [this](const Result<double> &rate) {
            m_chance = rate.value_or(-1);
            if (!rate)
                m_notices.remark(tr("The odds cannot be worked out: %1.").arg(words(rate.error())));
            emit changed();
            if (m_isStale)
                estimate();
        });
}

void Hints::nextGuide(Preferences &preferences) const
{
    if (m_table.canChooseGuide())
        preferences.nextGuideMode();
    else
        m_notices.remark(tr("The guide is fixed for this match. A casual match has every aid."));
}

void Hints::hint()
{
    if (!m_table.canTakeHint()) {
        m_notices.remark(tr("Only a casual match has hints."));
        return;
    }
    if (m_table.canBeShown()) {
        emit demonstrationWanted();
        return;
    }
    const ai::Skill &skill = ai::skillOf(Level::Pro);
    const MatchSetup &setup = m_table.setup();
    if (const Verdict &verdict = m_table.standing().verdict; m_table.phase() == TableState::Choosing) {
        ai::Appraiser appraiser(setup, ai::ratingsSeenBy(setup, verdict.rack.turn, skill));
        const Option &best = verdict.options[appraiser.bestOption(verdict)];
        m_notices.remark(tr("The pro would choose “%1”.").arg(toQt(inWords(best.choice, setup.names))));
        return;
    }
    if (!m_table.canStroke() || (m_table.turn().ballsOn.empty() && !m_table.rack().isLag)
        || !m_table.layout().isAtRest()) {
        m_notices.remark(tr("There is no shot to suggest just now."));
        return;
    }
    // In practice the cue ball may always be moved, but the question is how to play it from where it lies.
    Rack rack = m_table.rack();
    rack.hand = m_table.canRearrange() ? Hand::None : rack.hand;
    m_hinting.start(
        m_table.physics()->userPlugins,
        [&skill, rack, now = m_table.snapshot()](const std::atomic<bool> &isCancelled) {
            return ai::chooseShot(now->setup(), rack, now->physics->resolver, skill, rack.seed, isCancelled);
        },
        [this](const Result<ai::Choice> &choice) { show(choice); });
    emit changed();
}

void Hints::show(const Result<ai::Choice> &choice)
{
    if (choice) {
        const QString advice = toQt(adviceFor(*choice, *m_table.setup().game, m_table.rack()));
        m_seat.lineUp(choice->plan);
        m_seat.noteHint();
        m_notices.remark(tr("%1 The cue is set for it: press Shoot.").arg(advice));
    } else {
        m_notices.report(tr("There is no hint: %1. Choose other physics in the settings.").arg(words(choice.error())));
    }
    emit changed();
}

} // namespace baize::ui
