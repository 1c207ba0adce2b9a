#include "session.h"

namespace baize {
namespace {

MatchStep practiceStep(Layout layout, std::size_t cueBall, std::string caption, bool isBreak)
{
    return {{{practiceRack(std::move(layout), cueBall, isBreak), std::move(caption)}}};
}

} // namespace

Eigen::Matrix3d rotationOf(const Rotations &rotations, const std::string &id)
{
    const auto found = rotations.find(id);
    return found == rotations.end() ? Eigen::Matrix3d::Identity() : found->second;
}

Session::Session(MatchFile file)
    : m_file(std::move(file))
{
    for (const MatchStep &step : m_file.steps)
        addRotations(step);
}

Session Session::match(const MatchSetup &setup)
{
    return Session({setup, {{startMatch(setup)}}});
}

Session Session::practice(Layout layout, std::size_t cueBall, std::string caption, bool isBreak)
{
    return Session({{}, {practiceStep(std::move(layout), cueBall, std::move(caption), isBreak)}});
}

void Session::addRotations(const MatchStep &step)
{
    Rotations rotations = m_rotations.empty() ? Rotations() : m_rotations.back();
    if (step.shot) {
        const Replay replay = step.shot->replay();
        for (std::size_t ball = 0; const std::string &id : step.shot->shot.layout.ids)
            rotations[id] = replay.rotationAt(ball++, replay.outcome().duration) * rotationOf(rotations, id);
    }
    m_rotations.push_back(std::move(rotations));
}

bool Session::awaitsShot() const
{
    return standing().verdict.options.empty() && !standing().rack().winner;
}

std::optional<std::size_t> Session::lastShot() const
{
    for (std::size_t index = m_file.cursor; index > 0; --index) {
        if (m_file.steps[index].shot)
            return index;
    }
    return std::nullopt;
}

void Session::push(MatchStep step)
{
    const auto kept = static_cast<std::ptrdiff_t>(++m_file.cursor);
    m_file.steps.erase(m_file.steps.begin() + kept, m_file.steps.end());
    m_rotations.resize(m_file.cursor);
    addRotations(step);
    m_file.steps.push_back(std::move(step));
}

void Session::undo()
{
    m_file.cursor -= canUndo() ? 1 : 0;
}

void Session::redo()
{
    m_file.cursor += canRedo() ? 1 : 0;
}

void Session::moveBall(std::size_t ball, const Vec3 &wanted)
{
    Rack &rack = m_file.steps[m_file.cursor].standing.verdict.rack;
    if (rack.hand == Hand::None || (!isPractice() && ball != turn().cueBall))
        return;
    if (const auto place = nearestPlace(rack.layout, ball, rack.hand, wanted))
        rack.layout.place(ball, *place);
}

void Session::rearrange(Layout layout, std::size_t cueBall, std::string caption, bool isBreak)
{
    if (isPractice())
        push(practiceStep(std::move(layout), cueBall, std::move(caption), isBreak));
}

} // namespace baize
