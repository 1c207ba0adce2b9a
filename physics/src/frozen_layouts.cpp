// Holds the library to its promises about binaries. Nothing here runs; a broken promise stops the build.

#include <baize/physics/replay.h>

#include <cstddef>

// The contexts hold references, which GCC and Clang lay out as pointers.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Winvalid-offsetof"

namespace baize {
namespace {

constexpr std::size_t real = sizeof(double);
constexpr std::size_t vec = 3 * real;
constexpr std::size_t word = sizeof(void *);
constexpr std::size_t span = 2 * word;

/// Where a double goes that follows this many bytes.
constexpr std::size_t padded(std::size_t bytes)
{
    return (bytes + alignof(Vec3) - 1) / alignof(Vec3) * alignof(Vec3);
}

// A plugin copies these, strides over them or builds them for itself, so they never change at all.

static_assert(sizeof(Vec3) == vec && sizeof(Motion) == 1);
static_assert(int(Motion::Stationary) == 0 && int(Motion::Spinning) == 1 && int(Motion::Sliding) == 2
              && int(Motion::Rolling) == 3 && int(Motion::Airborne) == 4 && int(Motion::Pocketed) == 5
              && int(Motion::OffTable) == 6);
static_assert(offsetof(BallState, position) == 0 && offsetof(BallState, velocity) == vec
              && offsetof(BallState, spin) == 2 * vec && offsetof(BallState, motion) == 3 * vec
              && sizeof(BallState) == padded(3 * vec + 1));
static_assert(offsetof(BallParams, mass) == 0 && offsetof(BallParams, radius) == real
              && offsetof(BallParams, friction) == 2 * real && sizeof(BallParams) == 3 * real);
static_assert(offsetof(Ball, state) == 0 && offsetof(Ball, params) == sizeof(BallState)
              && sizeof(Ball) == sizeof(BallState) + sizeof(BallParams));
static_assert(offsetof(StatePair, first) == 0 && sizeof(StatePair) == 2 * sizeof(BallState));
static_assert(offsetof(ContactLaw, restitution) == 0 && sizeof(ContactLaw) == 2 * real);
static_assert(offsetof(ContactVelocity, closing) == 0 && sizeof(ContactVelocity) == real + vec);
static_assert(offsetof(ClusterLink, first) == 0 && offsetof(ClusterLink, second) == word
              && offsetof(ClusterLink, normal) == 2 * word && offsetof(ClusterLink, gap) == 2 * word + vec
              && sizeof(ClusterLink) == 2 * word + vec + real);
static_assert(offsetof(BallContact, constants) == 0 && offsetof(BallContact, friction) == word
              && offsetof(BallContact, normal) == 2 * word && sizeof(BallContact) == 2 * word + vec);
static_assert(offsetof(FrictionContact, constants) == 0 && offsetof(FrictionContact, first) == word
              && offsetof(FrictionContact, second) == 2 * word
              && offsetof(FrictionContact, slipSpeed) == padded(3 * word)
              && sizeof(FrictionContact) == padded(3 * word) + real);
static_assert(offsetof(CushionLink, ball) == 0 && offsetof(CushionLink, normal) == padded(word)
              && sizeof(CushionLink) == padded(word) + vec + real);
static_assert(offsetof(FollowThrough, velocity) == vec && offsetof(FollowThrough, radius) == 2 * vec
              && offsetof(FollowThrough, travel) == 2 * vec + real
              && offsetof(FollowThrough, isChecked) == 2 * vec + 3 * real
              && sizeof(FollowThrough) == padded(2 * vec + 3 * real + 1));
static_assert(offsetof(ClothLeg, acceleration) == 0 && offsetof(ClothLeg, spinRate) == vec
              && offsetof(ClothLeg, duration) == 2 * vec && sizeof(ClothLeg) == 2 * vec + real);
static_assert(int(Cue::Play) == 0 && int(Cue::Break) == 1 && int(Cue::Jump) == 2);
static_assert(int(SurfacePart::CushionTop) == 0 && int(SurfacePart::RailTop) == 1 && int(SurfacePart::PocketBack) == 2
              && int(SurfacePart::PocketRim) == 3);
static_assert(sizeof(Model) == word);

/// Stops compiling if a member is tucked into the padding after `motion`, which no size would show.
[[maybe_unused]] void countMembers(const BallState &state)
{
    [[maybe_unused]] const auto &[position, velocity, spin, motion] = state;
}

// The engine builds these, and a plugin reads them in place, so they may gain members at the end.

static_assert(offsetof(Stroke, speed) == 0 && offsetof(Stroke, direction) == real
              && offsetof(Stroke, elevation) == 2 * real && offsetof(Stroke, side) == 3 * real
              && offsetof(Stroke, height) == 4 * real && offsetof(Stroke, cue) == 5 * real);
static_assert(offsetof(Constants, gravity) == 0 && offsetof(Constants, slideFriction) == real
              && offsetof(Constants, rollFriction) == 2 * real && offsetof(Constants, spinDeceleration) == 3 * real
              && offsetof(Constants, ballRestitution) == 4 * real && offsetof(Constants, ballFriction) == 5 * real
              && offsetof(Constants, cushionRestitution) == 6 * real && offsetof(Constants, cushionFriction) == 7 * real
              && offsetof(Constants, tableRestitution) == 8 * real && offsetof(Constants, minBounceHeight) == 9 * real
              && offsetof(Constants, cueMass) == 10 * real && offsetof(Constants, cueEndMass) == 11 * real);
static_assert(offsetof(ClusterImpact, constants) == 0 && offsetof(ClusterImpact, ballBall) == word
              && offsetof(ClusterImpact, friction) == 2 * word && offsetof(ClusterImpact, balls) == 3 * word
              && offsetof(ClusterImpact, links) == 3 * word + span
              && offsetof(ClusterImpact, cushions) == 3 * word + 2 * span
              && offsetof(ClusterImpact, rebounds) == 3 * word + 3 * span);
static_assert(offsetof(ClusterResult, states) == 0 && offsetof(ClusterResult, metAt) == span
              && offsetof(ClusterResult, cushionMetAt) == 2 * span);
static_assert(offsetof(SurfaceContact, constants) == 0 && offsetof(SurfaceContact, normal) == padded(word)
              && offsetof(SurfaceContact, feature) == padded(word) + vec);
static_assert(offsetof(PocketContact, constants) == 0 && offsetof(PocketContact, center) == padded(word)
              && offsetof(PocketContact, radius) == padded(word) + vec
              && offsetof(PocketContact, feature) == padded(word) + vec + real);
static_assert(offsetof(CueContact, constants) == 0 && offsetof(CueContact, stroke) == word);
static_assert(offsetof(StrokeImpact, constants) == 0 && offsetof(StrokeImpact, stroke) == word
              && offsetof(StrokeImpact, ballBall) == 2 * word && offsetof(StrokeImpact, friction) == 3 * word
              && offsetof(StrokeImpact, balls) == 4 * word && offsetof(StrokeImpact, links) == 4 * word + span
              && offsetof(StrokeImpact, cushions) == 4 * word + 2 * span
              && offsetof(StrokeImpact, caughtUp) == 4 * word + 3 * span);
static_assert(offsetof(StrokeResult, states) == 0 && offsetof(StrokeResult, metAt) == span
              && offsetof(StrokeResult, cushionMetAt) == 2 * span && offsetof(StrokeResult, followThrough) == 3 * span);
static_assert(offsetof(TransitionContext, constants) == 0 && offsetof(ClothContext, constants) == 0);

// A program builds these itself, and is promised only as source. They may grow, but a binary made for the sizes
// below must then fail to load, not misbehave. So before changing a size here, rename the inline namespace of
// Simulator and Replay, which renames their symbols, and move into it whatever of table.h uses a type that has grown.
// The models, motion.h and impulse.h stay where they are, since plugins link to them.
#if defined(__GLIBCXX__) && defined(__LP64__)
static_assert(sizeof(Stroke) == 48 && sizeof(Constants) == 96 && sizeof(Resolver) == 632);
static_assert(sizeof(Strike) == 56 && sizeof(Shot) == 104 && sizeof(RunOptions) == 48);
static_assert(sizeof(Event) == 48 && sizeof(BallChange) == 168 && sizeof(BallPair) == 16 && sizeof(Outcome) == 200);
static_assert(sizeof(CushionTouch) == 16 && sizeof(Surface) == 40);
static_assert(sizeof(Line) == 80 && sizeof(Circle) == 64 && sizeof(TableGeometry) == 96 && sizeof(Clearance) == 48);
static_assert(sizeof(PocketCut) == 40 && sizeof(TablePreset) == 168);
#endif

} // namespace
} // namespace baize

#pragma GCC diagnostic pop
