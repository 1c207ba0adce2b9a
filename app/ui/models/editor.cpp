#include "editor.h"

#include "game/table_marks.h"

namespace baize::ui {
namespace {

/// The first ball of this table's set that is not on it; after those, any unused name.
std::string spareId(const Layout &layout)
{
    std::vector<std::string> ids;
    for (const Game *game : allGames()) {
        if (game->info().table == layout.preset->kind && ids.empty())
            ids = game->rackUp(*layout.preset, 0, 0).layout.ids;
    }
    std::erase_if(ids, [](const std::string &id) { return id == "cue"; });
    std::ranges::stable_sort(ids, {}, [](const std::string &id) { return numberOf(id) - snookerValueOf(id); });
    for (std::size_t index = 0;; ++index) {
        std::string id = index < ids.size() ? ids[index] : std::to_string(16 + index - ids.size());
        if (const auto ball = layout.find(id); !ball || !layout.isUp(*ball))
            return id;
    }
}

} // namespace

Editor::Editor(Director &director, Notices &notices)
    : m_director(director)
    , m_notices(notices)
{
    connect(&director, &Director::tableChanged, this, &Editor::changed);
    connect(&director, &Director::phaseChanged, this, [this] { m_isMoving = false; });
}

std::size_t Editor::selected() const
{
    const auto ball = layout().find(m_selected);
    return ball && layout().isUp(*ball) ? *ball : cueBall();
}

QString Editor::selection() const
{
    return m_director.isPractice() ? toQt(describe(layout(), selected())) : QString();
}

void Editor::select(std::size_t ball)
{
    m_selected = layout().id(ball);
    m_isMoving = false;
    emit changed();
}

void Editor::selectNext()
{
    const auto balls = ballsUp(layout(), [](const auto &) { return true; });
    const auto next = std::ranges::upper_bound(balls, selected());
    if (!balls.empty())
        select(next == balls.end() ? balls.front() : *next);
}

void Editor::commit(Layout edited, const std::string &cueId)
{
    const std::size_t cue = edited.find(cueId).value_or(0);
    m_director.rearrange(std::move(edited), cue, tr("Your own layout."));
}

void Editor::beginMove()
{
    if (!m_isMoving)
        commit(layout(), layout().id(cueBall()));
    m_isMoving = true;
}

void Editor::toggle()
{
    if (m_director.isPractice())
        m_director.setEditing(m_director.phase() != Director::Editing);
    else
        emit m_notices.remarked(tr("Balls can be rearranged only in practice."));
}

void Editor::addAt(const Vec3 &point)
{
    Layout edited = layout();
    const std::string id = spareId(edited);
    if (!edited.find(id))
        edited.add(id, point);
    const std::size_t ball = edited.find(id).value_or(0);
    const auto place = nearestPlace(edited, ball, Hand::Anywhere, point);
    if (!place || edited.balls.size() > mostBalls) {
        emit m_notices.remarked(tr("There is no room for a ball there."));
        return;
    }
    edited.place(ball, *place);
    m_selected = id;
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
        emit m_notices.remarked(tr("That is the ball you strike. Select another, or choose another to strike first."));
        return;
    }
    Layout edited = layout();
    edited.ids.erase(edited.ids.begin() + static_cast<std::ptrdiff_t>(selected()));
    edited.balls.erase(edited.balls.begin() + static_cast<std::ptrdiff_t>(selected()));
    commit(std::move(edited), layout().id(cueBall()));
}

void Editor::strikeSelected()
{
    commit(layout(), layout().id(selected()));
    m_director.setEditing(false);
}

void Editor::clear()
{
    const std::size_t cue = cueBall();
    commit({layout().preset, layout().table, {layout().id(cue)}, {layout().balls[cue]}}, layout().id(cue));
}

} // namespace baize::ui
