// The engine's models whose answers come from Python. Each knows only an id and holds no Python object, so any thread
// may drop one, and Python's collector sees every reference to the user's model.

#include "gil.h"
#include "numbers.h"

#include <baize/sdk/own_model.h>

namespace baize::sdk {
namespace {

template <class Interface> class InPython : public Interface {
public:
    std::string id;

protected:
    /// Python is given the numbers of the constants, then those of `parts`.
    template <std::size_t count>
    [[nodiscard]] std::array<double, count> ask(const char *method, std::string_view feature,
                                                const Constants &constants,
                                                std::initializer_list<std::span<const double>> parts) const
    {
        Numbers numbers = numbersOf(constants);
        for (const std::span<const double> part : parts)
            numbers.insert(numbers.end(), part.begin(), part.end());
        std::array<double, count> result{};
        askPython(id, method, numbers, feature, result);
        return result;
    }
};

/// The ball with the velocity and the spin that these six numbers give.
BallState leaving(const Ball &ball, const double *numbers)
{
    return {ball.state.position, Vec3(numbers), Vec3(numbers + 3), ball.state.motion};
}

class BallBallInPython final : public InPython<BallBallModel> {
public:
    [[nodiscard]] StatePair collide(const Ball &first, const Ball &second, const BallContact &contact) const override
    {
        const auto after = askOfPair<12>("collide", first, second, contact);
        return {leaving(first, after.data()), leaving(second, &after[6])};
    }

    [[nodiscard]] ContactLaw law(const Ball &first, const Ball &second, const BallContact &contact) const override
    {
        const auto [restitution, friction] = askOfPair<2>("law", first, second, contact);
        return {restitution, friction};
    }

private:
    template <std::size_t count>
    [[nodiscard]] std::array<double, count> askOfPair(const char *method, const Ball &first, const Ball &second,
                                                      const BallContact &contact) const
    {
        const std::array friction{frictionBetween(first, second, contact)};
        return ask<count>(method, "", contact.constants,
                          {numbersOf(first), numbersOf(second), numbersOf(contact.normal), friction});
    }
};

class CushionInPython final : public InPython<CushionModel> {
public:
    [[nodiscard]] BallState rebound(const Ball &ball, const SurfaceContact &contact) const override
    {
        const auto after
            = ask<6>("rebound", contact.feature, contact.constants, {numbersOf(ball), numbersOf(contact.normal)});
        return leaving(ball, after.data());
    }
};

class ClothInPython final : public InPython<ClothModel> {
public:
    [[nodiscard]] ClothLeg leg(const Ball &ball, const ClothContext &context) const override
    {
        const auto leg = ask<7>("leg", "", context.constants, {numbersOf(ball)});
        return {Vec3(leg.data()), Vec3(&leg[3]), leg[6]};
    }
};

template <class Type> OwnModel ownModel(std::string_view name, std::vector<int> dimensions)
{
    const auto model = std::make_shared<Type>();
    const OwnModel own(name, model, std::move(dimensions));
    model->id = own.id();
    return own;
}

/// The counts of events, shots, level strokes and lost balls, and each law with its breach and its shot.
py::tuple lawsCheckedFor(const OwnModel &model, std::uint32_t seed)
{
    const LawCheck check = interruptibly(1, [&](const Control &control) { return model.checkLaws(seed, control); });
    py::list laws;
    for (const LawResult &result : check.laws)
        laws.append(py::make_tuple(result.law, result.breach, result.shotJson));
    return py::make_tuple(check.events, check.shots, check.levelStrokes, check.lostBalls, laws);
}

} // namespace

void bindModels(py::module_ module)
{
    py::class_<OwnModel>(module, "OwnModel").def("id", &OwnModel::id).def("check_laws", &lawsCheckedFor);
    module.def("ball_ball", &ownModel<BallBallInPython>);
    module.def("cushion", &ownModel<CushionInPython>);
    module.def("cloth", &ownModel<ClothInPython>);
    module.def("answer_with", &answerModelsWith);
    module.def("flag_event", &flagEvent);
}

} // namespace baize::sdk
