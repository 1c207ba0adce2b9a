#pragma once

#include <baize/physics/impulse.h>

#include <limits>
#include <memory>
#include <span>
#include <string>
#include <string_view>

// One interface for each kind of model.
//
// Models are called from several threads at once, so they keep no mutable state. They return velocities and
// spins: the simulator keeps the positions, derives the motion, applies the 2D/3D rule and parts lasting
// contacts. A model that throws, or returns a state that is not finite, stops the shot with an error.
//
// How this API grows: no virtual function is ever added or changed. A context that only the engine builds may
// gain members at the end. Whatever a plugin copies, strides over or builds for itself is frozen. A new ability is
// a new interface.
namespace baize {

class BAIZE_EXPORT Model {
public:
    Model() = default;
    Model(const Model &) = delete;
    Model &operator=(const Model &) = delete;
    virtual ~Model();
};

/// Marks the event that the calling model is resolving, for the rules, the replay and the inspector to see. A name is
/// up to 32 lower-case letters, digits and underscores; any other throws. Outside a simulation it does nothing.
BAIZE_EXPORT void flagEvent(std::string_view name);

/// The flags of a strike that the games know.
constexpr std::string_view miscueFlag = "miscue";
constexpr std::string_view doubleHitFlag = "double_hit";

/// The layout is frozen, since frictionBetween() builds one inside a plugin.
struct FrictionContact {
    const Constants &constants;
    const BallParams &first;
    const BallParams &second;
    double slipSpeed;
};

class BAIZE_EXPORT BallFrictionModel : public Model {
public:
    /// Coulomb's coefficient between two balls.
    [[nodiscard]] virtual double coefficient(const FrictionContact &contact) const = 0;
};

/// The layout is frozen, since a cluster model builds one for each link.
struct BallContact {
    const Constants &constants;
    const BallFrictionModel &friction;
    Vec3 normal; ///< from the first ball to the second
};

/// What the friction model gives for the slip that these two balls have now.
[[nodiscard]] inline double frictionBetween(const Ball &first, const Ball &second, const BallContact &contact)
{
    const double slipSpeed = contactVelocity(first, second, contact.normal).slip.norm();
    return contact.friction.coefficient({contact.constants, first.params, second.params, slipSpeed});
}

class BAIZE_EXPORT BallBallModel : public Model {
public:
    /// The balls touch and are closing.
    [[nodiscard]] virtual StatePair collide(const Ball &first, const Ball &second, const BallContact &contact) const
        = 0;

    /// The restitution and friction that stand for this model when a cluster model resolves the contact.
    /// By default, `ball_restitution` and the friction model's coefficient.
    [[nodiscard]] virtual ContactLaw law(const Ball &first, const Ball &second, const BallContact &contact) const;
};

/// Two balls of a cluster that touch or nearly touch. The layout is frozen.
struct ClusterLink {
    std::size_t first = 0; ///< index into ClusterImpact::balls
    std::size_t second = 0;
    Vec3 normal = Vec3::Zero(); ///< from the first to the second
    double gap = 0;             ///< never negative
};

/// A ball of an impact and a cushion that it touches or nearly touches. The layout is frozen.
struct CushionLink {
    std::size_t ball = 0;       ///< index into the impact's balls
    Vec3 normal = Vec3::Zero(); ///< from the ball's centre to the nose
    double gap = 0;             ///< never negative
};

/// Lets a cluster model ask the profile's cushion models.
class Rebounds {
public:
    /// What the cushion at this index of ClusterImpact::cushions would do to this ball, if the ball were alone.
    [[nodiscard]] virtual BallState off(std::size_t cushion, const Ball &ball) const = 0;

protected:
    ~Rebounds() = default;
};

struct ClusterImpact {
    const Constants &constants;
    const BallBallModel &ballBall;
    const BallFrictionModel &friction;
    std::span<const Ball> balls;
    std::span<const ClusterLink> links; ///< unless there are cushions, the first is the collision that began the impact
    std::span<const CushionLink> cushions = {}; ///< empty unless the impact began at a cushion
    const Rebounds *rebounds = nullptr;         ///< set when there are cushions
};

/// Where a cluster model writes its answer.
struct ClusterResult {
    std::span<BallState> states;         ///< one for each ball; they start as the balls' present states
    std::span<double> metAt;             ///< one for each link: when it first carried force; they start negative
    std::span<double> cushionMetAt = {}; ///< the same for each cushion
};

class BAIZE_EXPORT ClusterModel : public Model {
public:
    /// The widest gap that an impact at this speed crosses while it lasts. Zero forms no clusters.
    [[nodiscard]] virtual double reach(double closingSpeed) const = 0;

    /// Called when at least one more ball is in reach of a collision.
    virtual void resolve(const ClusterImpact &impact, const ClusterResult &result) const = 0;
};

/// A cluster model that also follows a ball into a cushion, where it may meet other balls before it is out again.
/// resolve() is then called with the cushions, whenever a ball meets one with another ball in reach.
class BAIZE_EXPORT CushionedClusterModel : public ClusterModel {
public:
    /// The widest gap that balls at this speed cross while a cushion holds one. Zero leaves cushions out.
    [[nodiscard]] virtual double reachAtCushion(double speed) const = 0;
};

struct SurfaceContact {
    const Constants &constants;
    Vec3 normal;                   ///< from the ball's centre to the contact
    std::string_view feature = {}; ///< the id of the cushion or surface; empty for the slate
};

/// Serves straight and round cushions alike. The normal points at the nose, so it is seldom level.
class BAIZE_EXPORT CushionModel : public Model {
public:
    /// The ball touches the cushion and is approaching it.
    [[nodiscard]] virtual BallState rebound(const Ball &ball, const SurfaceContact &contact) const = 0;
};

class BAIZE_EXPORT TableModel : public Model {
public:
    /// The ball is on the slate and moving down.
    [[nodiscard]] virtual BallState bounce(const Ball &ball, const SurfaceContact &contact) const = 0;
};

/// The parts of a solid table that only a ball off the cloth can meet.
enum class SurfacePart : std::uint8_t { CushionTop, RailTop, PocketBack, PocketRim };

/// A resolver that has one of these has a solid table.
class BAIZE_EXPORT SurfaceModel : public Model {
public:
    /// The ball touches the part and is approaching it.
    [[nodiscard]] virtual BallState bounce(const Ball &ball, SurfacePart part, const SurfaceContact &contact) const = 0;

    /// A ball on the cloth that runs straight into a pocket no faster than this cannot come back, so it is not
    /// followed.
    [[nodiscard]] virtual double holdingSpeed() const = 0;
};

struct PocketContact {
    const Constants &constants;
    Vec3 center; ///< of the pocket's circle, level with the cloth
    double radius;
    std::string_view feature = {}; ///< the pocket's id
};

class BAIZE_EXPORT PocketModel : public Model {
public:
    /// To keep the ball, return Motion::Pocketed and where it lies. Any other motion returns it to play from
    /// where it is; if it is still over the pocket after its next event, the model is asked again. On a solid
    /// table a ball that has sunk too far to climb out stays down, whatever the answer.
    [[nodiscard]] virtual BallState receive(const Ball &ball, const PocketContact &contact) const = 0;
};

struct CueContact {
    const Constants &constants;
    const Stroke &stroke;
};

class BAIZE_EXPORT CueStrikeModel : public Model {
public:
    /// The ball is at rest.
    [[nodiscard]] virtual BallState strike(const Ball &ball, const CueContact &contact) const = 0;
};

/// The cue's tip as it goes on after a hit: a sphere that slows evenly to rest. The layout is frozen.
struct FollowThrough {
    Vec3 position = Vec3::Zero();
    Vec3 velocity = Vec3::Zero();
    double radius = 0;
    double travel = 0;      ///< how much further it goes; zero for a cue that is done
    double contactTime = 0; ///< how long it pressed on the ball in that hit
    bool isChecked = false; ///< the ball was checked within that hit, so the tip may catch it with no further event
};

struct StrokeImpact {
    const Constants &constants;
    const Stroke &stroke;
    const BallBallModel &ballBall;
    const BallFrictionModel &friction;
    std::span<const Ball> balls; ///< the struck ball, then those in reach of it or of each other
    std::span<const ClusterLink> links;
    std::span<const CushionLink> cushions;
    const FollowThrough *caughtUp; ///< null for the first hit; for a later one, the tip as it meets the ball again
};

/// Where a stroke model writes its answer.
struct StrokeResult {
    std::span<BallState> states;    ///< one for each ball; they start as the balls' present states
    std::span<double> metAt;        ///< one for each link: when it first carried force; they start negative
    std::span<double> cushionMetAt; ///< the same for each cushion
    FollowThrough &followThrough;   ///< it starts with no travel
};

/// A cue that sees what lies close to the ball. If a ball or a cushion checks the struck ball in the way of its
/// follow-through, the model is asked again, and that is another strike event.
class BAIZE_EXPORT StrokeModel : public CueStrikeModel {
public:
    /// The widest gap that a ball crosses while this stroke lasts.
    [[nodiscard]] virtual double reach(const Stroke &stroke) const = 0;

    virtual void resolve(const StrokeImpact &impact, const StrokeResult &result) const = 0;

    /// What resolve() does to a ball that is alone. The simulator does not call it.
    [[nodiscard]] BallState strike(const Ball &ball, const CueContact &contact) const final;
};

struct TransitionContext {
    const Constants &constants;
};

class BAIZE_EXPORT TransitionModel : public Model {
public:
    /// The ball's motion (sliding, rolling or spinning) has just run out.
    [[nodiscard]] virtual BallState next(const Ball &ball, const TransitionContext &context) const = 0;
};

struct ClothContext {
    const Constants &constants;
};

/// A stretch of a ball's way over which nothing about its change of motion changes. The layout is frozen.
struct ClothLeg {
    Vec3 acceleration = Vec3::Zero(); ///< the vertical part is not used
    /// In rad/s². Spin about the vertical that is being braked stops at zero. Only that part is used for a ball that
    /// is rolling or spinning, since rolling decides the rest.
    Vec3 spinRate = Vec3::Zero();
    /// How long they hold, which must be over zero. Infinity stands for "until this motion runs out".
    double duration = std::numeric_limits<double>::infinity();
};

/// The rate at which the ball gains kinetic energy as it sets out on the leg, in watts.
[[nodiscard]] inline double powerIn(const Ball &ball, const ClothLeg &leg)
{
    const auto &[state, params] = ball;
    return params.mass
           * (state.velocity.dot(leg.acceleration)
              + 0.4 * params.radius * params.radius * state.spin.dot(leg.spinRate));
}

/// The leg of a ball that is sliding, rolling or spinning on a level, even cloth. It lasts until that motion runs out.
[[nodiscard]] BAIZE_EXPORT ClothLeg levelLeg(const Ball &ball, const Constants &constants);

class BAIZE_EXPORT ClothModel : public Model {
public:
    /// The ball is sliding, rolling or spinning. The simulator ends a leg early where the slip, the speed or the spin
    /// that keeps that motion going is least, so friction never drives a ball backwards. It then asks again, unless
    /// the ball has stopped. A ball that only spins stays where it is.
    [[nodiscard]] virtual ClothLeg leg(const Ball &ball, const ClothContext &context) const = 0;

    /// True if leg() always answers as levelLeg() does. The simulator then saves itself the calls.
    [[nodiscard]] virtual bool isLevel() const { return false; }
};

/// A model, and the id that names it in errors.
template <class Interface> struct Named {
    std::shared_ptr<const Interface> model;
    std::string id;
};

/// Everything that decides how balls behave. Any number of threads may share one.
/// Every model but `surface` and `cloth` must be set, or each run ends with End::Failed.
struct Resolver {
    int dimensions = 2;
    Constants constants;
    Named<BallBallModel> ballBall;
    Named<BallFrictionModel> ballFriction;
    Named<ClusterModel> cluster;
    Named<CushionModel> linearCushion;
    Named<CushionModel> circularCushion;
    Named<PocketModel> pocket;
    Named<TableModel> table;
    Named<CueStrikeModel> cueStrike;
    Named<TransitionModel> transition;
    Named<SurfaceModel> surface = {};
    Named<ClothModel> cloth = {}; ///< without one, the cloth is level
};

} // namespace baize
