// baize._core: the SDK as it is, in radians and JSON text. The package's Python gives it its manners.

#include "binding.h"
#include "gil.h"
#include "numbers.h"

namespace baize::sdk {
namespace {

void raiseAsPython(
    std::exception_ptr thrown) // NOLINT(performance-unnecessary-value-param): pybind11 asks for this type
{
    try {
        if (thrown)
            std::rethrow_exception(thrown);
    } catch (const Error &error) {
        const bool isInput = error.kind() == Error::Kind::BadInput || error.kind() == Error::Kind::Refused;
        const py::object type = py::module_::import("baize._errors").attr(isInput ? "InputError" : "Error");
        PyErr_SetObject(type.ptr(), py::bytes(error.what()).attr("decode")("utf-8", "replace").ptr());
    }
}

/// Fills `states` by time and ball with the position, the velocity, the spin and the number of the motion.
void sample(const Replay &replay, const std::vector<double> &times, const py::buffer &states)
{
    constexpr std::size_t betweenLooks = 10'000; // states, which take about a millisecond
    constexpr std::size_t perState = 10;

    const std::size_t balls = replay.outcome().finalStates.size();
    const py::buffer_info buffer = states.request(true);
    if (doublesIn(buffer).size() != times.size() * balls * perState)
        throw py::value_error("expected room for ten numbers for each ball at each time");
    double *next = doublesIn(buffer).data();
    for (std::size_t index = 0; index < times.size() * balls; ++index) {
        if (index % betweenLooks == 0 && PyErr_CheckSignals() != 0)
            throw py::error_already_set();
        const BallState state = replay.stateAt(index % balls, times[index / balls]);
        for (const Vec3 *vector : {&state.position, &state.velocity, &state.spin})
            next = std::copy_n(vector->data(), 3, next);
        *next++ = static_cast<double>(state.motion);
    }
}

void bindShots(py::module_ &module)
{
    py::class_<Physics>(module, "Physics")
        .def(py::init<>())
        .def_static("from_json", &Physics::fromJson)
        .def_static("load", [](const std::string &file) { return Physics::load(file); })
        .def("to_json", &Physics::toJson)
        .def("constants", [](const Physics &physics,
                             std::string_view table) { return numbersOf(physics.resolver(table).constants); })
        .def("warnings", &Physics::warnings);

    py::class_<Shot>(module, "Shot", py::dynamic_attr())
        .def_static("from_json", &Shot::fromJson)
        .def_static("load", [](const std::string &file, const Physics &physics) { return Shot::load(file, physics); })
        .def_static("load_all",
                    [](const std::string &file, const Physics &physics) { return Shot::loadAll(file, physics); })
        .def("with_ball", py::overload_cast<std::string_view, double, double>(&Shot::withBall, py::const_))
        .def("with_ball", py::overload_cast<std::string_view, double, double, double>(&Shot::withBall, py::const_))
        .def("without", &Shot::without)
        .def("with_physics", &Shot::withPhysics)
        .def("with_stroke",
             [](const Shot &shot, const std::array<double, 5> &row, std::optional<int> cue, std::string_view ball) {
                 return shot.withStroke(strokeFrom(row, cue ? static_cast<Cue>(*cue) : cueOf(shot)), ball);
             })
        .def("aim_at", &Shot::aimAt)
        .def("cut_to", &Shot::cutTo)
        .def("aim_to_pot", &Shot::aimToPot)
        .def("cue_ball", &Shot::cueBall)
        .def("ids", &Shot::ids)
        .def("pocket_ids",
             [](const Shot &shot) {
                 std::vector<std::string> ids;
                 for (const Circle &pocket : shot.engineShot().table.geometry().pockets)
                     ids.push_back(pocket.id);
                 return ids;
             })
        .def("came_with_physics", &Shot::cameWithPhysics)
        .def("warnings", &Shot::warnings)
        .def("to_json", &Shot::toJson)
        .def("to_svg", &Shot::toSvg)
        .def("save", &save<Shot>);
}

void bindReplays(py::module_ &module)
{
    py::class_<Contact>(module, "Contact")
        .def_readonly("time", &Contact::time)
        .def_readonly("ball", &Contact::ball)
        .def_readonly("feature", &Contact::feature);

    py::class_<Replay>(module, "Replay", py::dynamic_attr())
        .def_static("from_json", &Replay::fromJson)
        .def_static("load", [](const std::string &file) { return Replay::load(file); })
        .def("ids", &Replay::ids)
        .def("duration", [](const Replay &replay) { return replay.outcome().duration; })
        .def("at_rest", [](const Replay &replay) { return replay.outcome().end == End::Rest; })
        .def("first_contact", &Replay::firstContact)
        .def("cushions", &Replay::cushions)
        .def("pots", &Replay::pots)
        .def("sample", &sample)
        .def("physics_json", &Replay::physicsJson)
        .def("drawing_json", &Replay::drawingJson)
        .def("shot", &Replay::shot)
        .def("after", &Replay::after)
        .def("to_json", &Replay::toJson)
        .def("to_svg", &Replay::toSvg)
        .def("to_html", &Replay::toHtml)
        .def("to_csv", &Replay::toCsv)
        .def("save", &save<Replay>);

    module.def("simulate", [](const Shot &shot) {
        return interruptibly(1, [&](const Control &control) { return simulate(shot, control); });
    });
}

} // namespace

PYBIND11_MODULE(_core, module)
{
    py::register_local_exception_translator(raiseAsPython);
    module.def("version", &version);
    module.def("presets", &presets);
    module.def("tables", &tables);
    module.def("games", &games);
    module.def("levels", &levels);
    module.def("models_json", &modelsJson);
    bindShots(module);
    bindReplays(module);
    bindBatches(module.def_submodule("batches"));
    bindMatches(module.def_submodule("matches"));
    bindModels(module.def_submodule("models"));
    bindMotion(module.def_submodule("motion"));
}

} // namespace baize::sdk
