#include "binding.h"
#include "numbers.h"

namespace baize::sdk {
namespace {

/// For a law that gives one number for a ball.
template <auto law> double measured(const BallNumbers &ball, const Numbers &constants)
{
    return law(ballFrom(ball), constantsFrom(constants));
}

/// The ball in a new state, with the motion that this implies.
BallNumbers changed(const BallNumbers &ball, const BallState &state)
{
    Ball after{state, ballFrom(ball).params};
    after.state.motion = deriveMotion(after);
    return numbersOf(after);
}

void bindImpulses(py::module_ &module)
{
    module.def("with_impulse",
               [](const BallNumbers &ball, const VectorNumbers &direction, const VectorNumbers &impulse) {
                   return changed(ball, withImpulse(ballFrom(ball), vectorFrom(direction), vectorFrom(impulse)));
               });
    module.def("rigid_rebound",
               [](const BallNumbers &ball, const VectorNumbers &normal, double restitution, double friction) {
                   return changed(ball, rigidRebound(ballFrom(ball), vectorFrom(normal), {restitution, friction}));
               });
    module.def("rigid_collision", [](const BallNumbers &first, const BallNumbers &second, const VectorNumbers &normal,
                                     double restitution, double friction) {
        const StatePair after
            = rigidCollision(ballFrom(first), ballFrom(second), vectorFrom(normal), {restitution, friction});
        return std::pair(changed(first, after.first), changed(second, after.second));
    });
}

} // namespace

void bindMotion(py::module_ module)
{
    py::dict ranges;
    for (const ConstantInfo &info : constantInfos())
        ranges[py::str(info.key)] = py::make_tuple(info.min, info.max);
    module.attr("CONSTANT_RANGES") = ranges;
    module.attr("POOL_MASS") = BallParams().mass;
    module.attr("POOL_RADIUS") = BallParams().radius;

    module.def("slide_time", &measured<slideTime>);
    module.def("roll_time", &measured<rollTime>);
    module.def("spin_time", &measured<spinTime>);
    module.def("airborne_time", &measured<airborneTime>);
    module.def("energy", &measured<energy>);
    module.def("derive_motion", [](const BallNumbers &ball) { return static_cast<int>(deriveMotion(ballFrom(ball))); });
    module.def("slip", [](const BallNumbers &ball) { return numbersOf(slip(ballFrom(ball))); });
    module.def("surface_velocity", [](const BallNumbers &ball, const VectorNumbers &direction) {
        return numbersOf(surfaceVelocity(ballFrom(ball), vectorFrom(direction)));
    });
    module.def("advance", [](const BallNumbers &numbers, double time, const Numbers &constants) {
        const Ball ball = ballFrom(numbers);
        return numbersOf(Ball{advance(ball, time, constantsFrom(constants)), ball.params});
    });
    module.def("level_leg", [](const BallNumbers &ball, const Numbers &constants) {
        const ClothLeg leg = levelLeg(ballFrom(ball), constantsFrom(constants));
        return std::pair(numbersOf(leg.acceleration), numbersOf(leg.spinRate));
    });
    module.def("power_in",
               [](const BallNumbers &ball, const VectorNumbers &acceleration, const VectorNumbers &spinRate) {
                   return powerIn(ballFrom(ball), {vectorFrom(acceleration), vectorFrom(spinRate)});
               });
    bindImpulses(module);
}

} // namespace baize::sdk
