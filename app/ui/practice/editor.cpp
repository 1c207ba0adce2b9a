#include "editor.h"

#include "rules/practice.h"
#include "table/table_marks.h"
#include "text/balls.h"

namespace baize::ui {
namespace {

/// The first ball of this table's set that is not on it, the most valuable first; after those, any unused number.
BallLabel spareBall(const Layout &layout)
{
    constexpr std::size_t firstOddNumber = 16;

    const BallSet set = usualGameOn(layout.preset->kind).info().balls;
    std::vector<BallLabel> balls(set.begin(), set.end());
    std::erase_if(balls, [](const BallLabel &ball) { return ball.kind == BallKind::Cue; });
    std::ranges::stable_sort(balls, std::greater(), &BallLabel::points);
    for (std::size_t index = 0;; ++index) {
        BallLabel label
            = index < balls.size() ? balls[index] : oddBall(std::to_string(firstOddNumber + index - balls.size()));
        if (const auto ball = layout.find(label.id); !ball || !layout.isUp(*ball))
            return label;
    }
}

} // namespace

Editor::Editor(TableState &table, Playback &playback, PlayerSeat &seat, Notices &notices)
    : m_table(table)
    , m_playback(playback)
    , m_seat(seat)
    , m_notices(notices)
{
    connect(&table, &TableState::arrived, this, [this] { m_isMoving = false; });
    connect(&table, &TableState::changed, this, &Editor::changed);
}

std::size_t Editor::selected() const
{
    const auto ball = layout().find(m_selected);
    return ball && layout().isUp(*ball) ? *ball : cueBall();
}

QString Editor::selection() const
{
    return toQt(inWords(layout().labels[selected()]));
}

void Editor::select(std::size_t ball)
{
    m_selected = layout().id(ball);
    m_isMoving = false;
    emit changed();
}

void Editor::selectNext()
{
    const auto balls = layout().ballsUp();
    const auto next = std::ranges::upper_bound(balls, selected());
    if (!balls.empty())
        select(next == balls.end() ? balls.front() : *next);
}

void Editor::commit(Layout edited, const std::string &cueId)
{
    const std::size_t cue = edited.find(cueId).value_or(0);
    m_seat.act(action::Rearrange{practiceRack(std::move(edited), cue), {{Code::OwnLayout}}});
}

void Editor::moveSelected(const Vec3 &wanted)
{
    if (!m_isMoving)
        commit(layout(), layout().id(cueBall()));
    m_isMoving = true;
    m_seat.moveBall(selected(), wanted);
}

void Editor::toggle()
{
    if (!m_table.canRearrange()) {
        m_notices.remark(words(Error{Error::Code::FixedLayout}));
        return;
    }
    const bool wasEditing = m_table.phase() == TableState::Editing;
    m_isMoving = false;
    m_playback.finish();
    m_table.setMode(wasEditing ? TableState::Mode::Aim : TableState::Mode::Edit);
}

void Editor::addAt(const Vec3 &point)
{
    Layout edited = layout();
    const BallLabel label = spareBall(edited);
    if (!edited.find(label.id))
        edited.add(label, point);
    const std::size_t ball = edited.find(label.id).value_or(0);
    const auto place = nearestPlace(edited, ball, Hand::Anywhere, point);
    if (!place || edited.balls.size() > mostBalls) {
        m_notices.remark(tr("There is no room for a ball there."));
        return;
    }
    edited.place(ball, *place);
    m_selected = label.id;
    commit(std::move(edited), layout().id(cueBall()));
    m_isMoving = true;
}

void Editor::add()
{
    addAt(centreSpot(layout().table.geometry()));
}

void Editor::remove()
{
    if (selected() == cueBall()) {
        m_notices.remark(tr("That is the ball you strike. Select another, or choose another to strike first."));
        return;
    }
    Layout edited = layout();
    edited.remove(selected());
    commit(std::move(edited), layout().id(cueBall()));
}

void Editor::strikeSelected()
{
    commit(layout(), layout().id(selected()));
    m_table.setMode(TableState::Mode::Aim);
}

void Editor::clear()
{
    const std::size_t cue = cueBall();
    commit({layout().preset, layout().table, std::vector{layout().labels[cue]}, {layout().balls[cue]}},
           layout().id(cue));
}

} // namespace baize::ui
