#include "guide.h"

#include "play/shooting.h"
#include "ui/scene/guide_mesh.h"

namespace baize::ui {

Guide::Guide(const Director::Parts &parts, const Director &director, const Editor &editor,
             const Preferences &preferences)
    : m_parts(parts)
    , m_director(director)
    , m_editor(editor)
    , m_preferences(preferences)
{
    for (const auto signal : {&Director::tableChanged, &Director::phaseChanged}) {
        connect(&director, signal, this, &Guide::predict);
        connect(&director, signal, this, &Guide::mark);
    }
    connect(&parts.aim, &Aim::changed, this, &Guide::predict);
    connect(&preferences, &Preferences::changed, this, &Guide::predict);
    connect(&parts.calls, &Calls::changed, this, &Guide::mark);
    connect(&editor, &Editor::changed, this, &Guide::mark);
    predict();
    mark();
}

void Guide::predict()
{
    const Aid aid = m_preferences.settings().aid;
    const Layout &layout = m_director.session().layout();
    if (!m_director.canStroke() || aid == Aid::None || !isAtRest(layout)
        || m_parts.aim.pose().ball >= layout.balls.size()) {
        m_job.cancel();
        m_prediction.reset();
        m_path.set({});
        return;
    }
    const auto physics = m_director.physics();
    m_job.start(
        [this, aid, layout, physics, turn = m_director.session().turn(),
         strike = m_parts.aim.strike(physics->resolver)](const std::atomic<bool> &isCancelled) -> LatestJob::Finish {
            auto shot = simulateShot(layout, strike, *physics, isCancelled);
            const auto prediction = shot ? std::make_shared<const PlayedShot>(std::move(*shot)) : nullptr;
            return [this, prediction, mesh = prediction ? buildAid(*prediction, turn, aid) : MeshBuilder()] {
                m_prediction = prediction;
                m_path.set(mesh);
            };
        });
}

void Guide::mark()
{
    const QColor gold(240, 200, 110, 235);

    MeshBuilder mesh;
    const Session &session = m_director.session();
    const Layout &layout = session.layout();
    const Director::Phase phase = m_director.phase();
    if (phase == Director::Editing)
        mesh.add(buildRing(layout.balls[m_editor.selected()], 1.5, gold));
    if (m_director.canStroke() || (phase == Director::Waiting && session.awaitsShot())) {
        const Turn turn = session.turn();
        const Hand hand = session.standing().rack().hand;
        if (hand != Hand::None && (phase == Director::Placing || !session.isPractice())) {
            mesh.add(buildHandArea(layout.table.geometry(), hand));
            mesh.add(buildRing(layout.balls[turn.cueBall], 1.7, QColor(255, 255, 255, 170)));
        }
        if (const auto called = m_parts.calls.call().ball; called && *called < layout.balls.size())
            mesh.add(buildRing(layout.balls[*called], 1.5, gold));
        else if (turn.ballsOn.size() == 1)
            mesh.add(buildRing(layout.balls[turn.ballsOn.front()], 1.5, gold));
    }
    m_marks.set(mesh);
}

} // namespace baize::ui
