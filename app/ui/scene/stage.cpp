#include "stage.h"

#include "cue_motion.h"
#include "game/angles.h"
#include "props.h"

namespace baize::ui {
namespace {

/// How far the tip rests from the ball, for a power from 0 to 1.
double drawnBack(double power)
{
    return 0.012 + 0.2 * power * power;
}

/// A racked ball shows its number, each at its own tilt, towards the side that the camera starts on.
Eigen::Matrix3d firstRotation(std::string_view id)
{
    double turn = 0;
    for (const char letter : id)
        turn = 7.3 * turn + letter;
    return (Eigen::AngleAxisd(0.5 * std::sin(turn * 1.7), Vec3::UnitZ())
            * Eigen::AngleAxisd(0.55 + 0.25 * std::sin(turn * 2.9), Vec3::UnitX())
            * Eigen::AngleAxisd(0.3 * std::sin(turn * 4.3), Vec3::UnitY()))
        .toRotationMatrix();
}

} // namespace

Stage::Stage(const TableState &table, const Playback &playback, const Aim &aim, CameraRig &camera, RoomMeshes &room)
    : m_table(table)
    , m_playback(playback)
    , m_aim(aim)
    , m_camera(camera)
    , m_room(room)
{
    m_card.set(buildCard());
    m_cueMesh.set(buildCue(m_cueKind));
    m_cueShadow.set(buildCueShadow());
    m_stillSoon.setSingleShot(true);
    m_stillSoon.setInterval(400);
    connect(&m_stillSoon, &QTimer::timeout, this, [this] {
        if (m_playback.isPlaying() || m_camera.isGliding())
            m_stillSoon.start(); // a slow frame, and not a pause
        else
            emit stillnessChanged();
    });
    connect(&aim, &Aim::changed, this, &Stage::pose); // which follows the table
    connect(&playback, &Playback::timeChanged, this, &Stage::pose);
    connect(&camera, &CameraRig::moved, this, &Stage::poseBalls);
    pose();
}

const Layout &Stage::shownLayout() const
{
    return m_playback.isShowing() ? m_playback.footage()->layout() : m_table.layout();
}

double Stage::cueShadowLength() const
{
    return lengthOf(m_cueKind) / cueLength * std::max(m_cue.back.head<2>().norm(), 0.02);
}

void Stage::holdCamera(bool isHeld)
{
    m_holdsCamera = isHeld;
    pose();
}

void Stage::pose()
{
    if (const Layout &layout = shownLayout(); m_room.show(layout))
        m_camera.setTable(layout.table.geometry().length, layout.table.geometry().width);
    poseCue();
    poseBalls();
    emit posed();
}

void Stage::poseBalls()
{
    const Layout &layout = shownLayout();
    const auto standingPlace = [&](std::size_t ball) -> std::optional<Footage::Place> {
        if (!layout.isUp(ball))
            return std::nullopt;
        return {{layout.position(ball), rotationOf(m_table.rotations(), layout.id(ball))}};
    };
    std::vector<BallPose> poses;
    for (std::size_t ball = 0; ball < layout.balls.size(); ++ball) {
        const auto add = [&](const Footage::Place &place, float opacity) {
            poses.push_back({place.position, place.rotation * firstRotation(layout.id(ball)),
                             layout.balls[ball].params.radius, layout.labels[ball].look, opacity});
        };
        const auto place
            = m_playback.isShowing() ? m_playback.footage()->placeOf(ball, m_playback.time()) : standingPlace(ball);
        if (place)
            add(*place, 1);
        const auto ghost = m_playback.ghost() ? m_playback.ghost()->placeOf(ball, m_playback.time()) : std::nullopt;
        if (ghost && (!place || (ghost->position - place->position).norm() > 1e-4))
            add(*ghost, 0.62F);
    }
    m_balls.set(std::move(poses), m_camera.eye());

    const bool wasStill = isStill();
    m_stillSoon.start();
    if (wasStill)
        emit stillnessChanged();
}

void Stage::poseCue()
{
    constexpr double shownFor = 0.35; // s

    const Layout &layout = shownLayout();
    const auto strike = m_playback.isShowing() ? m_playback.footage()->played()->shot.strike : m_aim.pose();
    const double time = m_playback.time();
    m_showsCue = strike && layout.balls[strike->ball].state.motion == Motion::Stationary
                 && (m_playback.isShowing()
                         ? time < shownFor
                         : m_table.canStroke() || m_table.isSimulating()
                               || (m_table.phase() == TableState::Waiting && m_table.standing().awaitsShot()));
    if (strike && m_showsCue) {
        double gap = drawnBack(m_aim.power());
        if (m_playback.isShowing() && time < 0) {
            const double start = m_table.isShotLive() ? gap : drawnBack(powerFor(1.4 * strike->stroke.speed));
            gap = start * (1 - std::pow(1 + time / Playback::leadIn, 2));
        }
        // A file's stroke may be more level than a real cue can be. It plays as written, and is drawn over the rail.
        Stroke drawn = strike->stroke;
        if (m_playback.isShowing())
            drawn.elevation = std::min(clearingElevation(layout, *strike), drawn.elevation + overlookedElevation);
        m_cue = baize::cueLine(layout.balls[strike->ball], drawn);
        if (m_playback.isShowing() && time >= 0)
            m_cue = followThrough(m_playback.footage()->replay(), m_cue, time);
        else
            m_cue.tip += gap * m_cue.back;
        if (std::exchange(m_cueKind, drawn.cue) != drawn.cue)
            m_cueMesh.set(buildCue(m_cueKind));
        m_cueDirection = strike->stroke.direction / degree;
    }
    if (strike && !m_holdsCamera)
        m_camera.follow(layout.position(strike->ball), strike->stroke, m_showsCue);
}

} // namespace baize::ui
