#include "drill_maker.h"

#include "match/shooting.h"
#include "text/reviews.h"
#include "ui/kit/view_model.h"

#include <QFileInfo>

namespace baize::ui {

DrillMaker::DrillMaker(const TableState &table, const Aim &aim, const Saves &saves, Notices &notices)
    : m_table(table)
    , m_aim(aim)
    , m_saves(saves)
    , m_notices(notices)
{
}

QStringList DrillMaker::techniques()
{
    QStringList titles;
    for (std::size_t index = 0; index < techniqueNames.size(); ++index)
        titles << toQt(inWords(static_cast<Technique>(index)));
    return titles;
}

void DrillMaker::setHasZone(bool hasZone)
{
    m_hasZone = hasZone;
    emit changed();
}

Exercise DrillMaker::exercise() const
{
    Exercise exercise = m_exercise.value();
    if (!m_hasZone && exercise.goal.hit)
        exercise.goal.zone.reset();
    return exercise;
}

QString DrillMaker::goal() const
{
    return m_exercise ? toQt(taskOf(exercise())) : m_problem;
}

void DrillMaker::prepare()
{
    m_exercise.reset();
    m_problem.clear();
    m_job.cancel();
    const ShotSetup shot = m_aim.shot();
    if (!m_table.canChooseGuide()) {
        m_problem = tr("That would give the shot away. Make drills in practice, or in a casual match.");
    } else if (!shot.strike || !shot.layout.isAtRest() || shot.layout.ballsUp().size() > mostDrillBalls) {
        m_problem = tr("A drill has up to %1 balls, all at rest.").arg(mostDrillBalls);
    } else {
        m_job.start(
            m_table.physics()->userPlugins,
            [shot, physics = m_table.physics()](const std::atomic<bool> &isCancelled) {
                return simulateShot(shot.layout, shot.strike, *physics, isCancelled).map(exerciseLike);
            },
            [this](const Result<std::optional<Exercise>> &exercise) {
                m_exercise = exercise.value_or(std::nullopt);
                m_problem
                    = exercise
                          ? tr("The stroke that is lined up is a foul. Line up the one that the drill should teach.")
                          : words(exercise.error());
                emit changed();
            });
    }
    emit changed();
}

void DrillMaker::save(const QString &name, const QString &note, int technique)
{
    if (!canSave())
        return;
    const QString title = name.simplified().isEmpty() ? tr("My drill") : name.simplified();
    const Drill drill{{},
                      title.toStdString(),
                      note.simplified().toStdString(),
                      static_cast<Technique>(std::clamp<int>(technique, 0, techniqueNames.size() - 1)),
                      {exercise()}};
    if (const auto path = m_saves.saveDrill(drill))
        m_notices.remark(tr("Saved as %1. You will find it under Drills.").arg(QFileInfo(*path).fileName()));
    else
        m_notices.report(words(path.error()));
}

} // namespace baize::ui
