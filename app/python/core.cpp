// baize._core: the SDK as it is, in radians and JSON text. The package's Python gives it its manners.
//
// Arrays cross by Python's buffer protocol, and never by pybind11/numpy.h. That header reads NumPy's own structs, and
// before pybind11 2.12 it misreads those of NumPy 2 without a word.

#include <baize/sdk.h>

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>
#include <unistd.h>

#include <numbers>

namespace py = pybind11;

namespace baize::sdk {
namespace {

/// One of a batch's arrays, as a buffer that keeps the batch alive.
struct Column {
    Batch owner;
    void *values;
    py::ssize_t count;
    py::ssize_t itemSize;
    std::string format; ///< as Python's struct module names it
};

template <class Value> Column columnOf(const Batch &batch, std::span<const Value> values)
{
    // Nothing else holds the batch, so Python may write to it.
    return {batch, const_cast<Value *>(values.data()), std::ssize(values), sizeof(Value),
            py::format_descriptor<Value>::format()};
}

/// The numbers of a flat, contiguous buffer of doubles. They last as long as `buffer` does.
std::span<double> doublesIn(const py::buffer_info &buffer)
{
    const bool isPacked = buffer.ndim == 1 && (buffer.size < 2 || buffer.strides.front() == sizeof(double));
    if (!isPacked || buffer.format != py::format_descriptor<double>::format())
        throw py::type_error("expected a flat, contiguous array of float64");
    return {static_cast<double *>(buffer.ptr), static_cast<std::size_t>(buffer.size)};
}

/// Lets other Python threads run while it lives.
class Unlocked {
public:
    Unlocked() = default;
    Unlocked(const Unlocked &) = delete;
    Unlocked &operator=(const Unlocked &) = delete;
    ~Unlocked() { lock(); }

    /// Whether a signal's handler has raised an exception, as Ctrl-C's does.
    [[nodiscard]] bool isInterrupted()
    {
        lock();
        const bool hasRaised = PyErr_CheckSignals() != 0;
        m_thread = PyEval_SaveThread();
        return hasRaised;
    }

private:
    void lock()
    {
        try {
            PyEval_RestoreThread(m_thread);
        } catch (...) {
            // Python is exiting, and would end this daemon thread by unwinding it, which aborts in a destructor.
            for (;;)
                pause();
        }
    }

    PyThreadState *m_thread = PyEval_SaveThread();
};

/// Runs `work(control)` with the GIL released, and raises what a signal's handler does.
template <class Work> auto interruptibly(int threads, const Work &work)
{
    try {
        Unlocked unlocked;
        return work(Control{threads, [&] { return unlocked.isInterrupted(); }});
    } catch (const Error &) {
        if (PyErr_Occurred())
            throw py::error_already_set();
        throw;
    }
}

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

/// From speed, direction, elevation, side and height, with the angles in degrees.
Stroke strokeFrom(std::span<const double> row, Cue cue)
{
    constexpr double degree = std::numbers::pi / 180;
    return {row[0], row[1] * degree, row[2] * degree, row[3], row[4], cue};
}

Cue cueOf(const Shot &shot)
{
    return shot.engineShot().strike.value_or(Strike()).stroke.cue;
}

py::dict simulateRows(const Shot &shot, const py::buffer &rows, int threads)
{
    constexpr std::size_t columns = 5;

    const Cue cue = cueOf(shot);
    const py::buffer_info buffer = rows.request();
    const std::span<const double> numbers = doublesIn(buffer);
    std::vector<Stroke> strokes(numbers.size() / columns);
    for (std::size_t row = 0; row < strokes.size(); ++row)
        strokes[row] = strokeFrom(numbers.subspan(columns * row, columns), cue);
    const Batch batch
        = interruptibly(threads, [&](const Control &control) { return simulateMany(shot, strokes, control); });

    const auto view = [&](auto values) { return columnOf(batch, values); };
    using namespace py::literals;
    return py::dict("positions"_a = view(batch.positions()), "pockets"_a = view(batch.pockets()),
                    "on_table"_a = view(batch.onTable()), "cushions"_a = view(batch.cushions()),
                    "first_contact"_a = view(batch.firstContacts()), "durations"_a = view(batch.durations()),
                    "at_rest"_a = view(batch.atRest()));
}

/// Fills `states` by time and ball with the position, velocity and spin.
void sample(const Replay &replay, const std::vector<double> &times, const py::buffer &states)
{
    constexpr std::size_t betweenLooks = 10'000; // states, which take about a millisecond
    constexpr std::size_t perState = 9;

    const std::size_t balls = replay.outcome().finalStates.size();
    const py::buffer_info buffer = states.request(true);
    if (doublesIn(buffer).size() != times.size() * balls * perState)
        throw py::value_error("expected room for nine numbers for each ball at each time");
    double *next = doublesIn(buffer).data();
    for (std::size_t index = 0; index < times.size() * balls; ++index) {
        if (index % betweenLooks == 0 && PyErr_CheckSignals() != 0)
            throw py::error_already_set();
        const BallState state = replay.stateAt(index % balls, times[index / balls]);
        for (const Vec3 *vector : {&state.position, &state.velocity, &state.spin})
            next = std::copy_n(vector->data(), 3, next);
    }
}

// A file's name comes as bytes, which os.fsencode() has made.
template <class Type> void save(const Type &object, const std::string &file)
{
    object.save(file);
}

void bindShots(py::module_ &module)
{
    py::class_<Physics>(module, "Physics")
        .def(py::init<>())
        .def_static("from_json", &Physics::fromJson)
        .def_static("load", [](const std::string &file) { return Physics::load(file); })
        .def("to_json", &Physics::toJson)
        .def("warnings", &Physics::warnings);

    py::class_<Shot>(module, "Shot")
        .def_static("rack", &Shot::rack)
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

    py::class_<Replay>(module, "Replay")
        .def_static("from_json", &Replay::fromJson)
        .def_static("load", [](const std::string &file) { return Replay::load(file); })
        .def("ids", &Replay::ids)
        .def("duration", [](const Replay &replay) { return replay.outcome().duration; })
        .def("at_rest", [](const Replay &replay) { return replay.outcome().end == End::Rest; })
        .def("first_contact", &Replay::firstContact)
        .def("cushions", &Replay::cushions)
        .def("pots", &Replay::pots)
        .def("sample", &sample)
        .def("shot", &Replay::shot)
        .def("after", &Replay::after)
        .def("to_json", &Replay::toJson)
        .def("to_svg", &Replay::toSvg)
        .def("to_html", &Replay::toHtml)
        .def("to_csv", &Replay::toCsv)
        .def("save", &save<Replay>);

    py::class_<Column>(module, "Column", py::buffer_protocol()).def_buffer([](const Column &column) {
        return py::buffer_info(column.values, column.itemSize, column.format, column.count);
    });
    module.attr("MOST_RESULTS") = Batch::mostResults();
    module.def("simulate", [](const Shot &shot) {
        return interruptibly(1, [&](const Control &control) { return simulate(shot, control); });
    });
    module.def("simulate_many", &simulateRows);
}

/// No match changes once Python has it, so threads need no lock.
void bindMatches(py::module_ &module)
{
    py::class_<Match>(module, "Match")
        .def(py::init([](std::string game, std::string table, std::optional<int> race, std::uint32_t seed,
                         std::string rules, const Physics &physics) {
            return Match({std::move(game), std::move(table), race, seed, std::move(rules), physics});
        }))
        .def_static("from_json", &Match::fromJson)
        .def_static("load", [](const std::string &file,
                               const std::optional<Physics> &physics) { return Match::load(file, physics); })
        .def("after",
             [](Match match, const std::string &action) {
                 interruptibly(1, [&](const Control &control) { match.act(action, control); });
                 return match;
             })
        .def("state_json", &Match::stateJson)
        .def("shot", &Match::shot)
        .def("last_replay", &Match::lastReplay)
        .def("physics", &Match::physics)
        .def("review_json",
             [](const Match &match, int threads) {
                 return interruptibly(threads, [&](const Control &control) { return match.review(control).toJson(); });
             })
        .def("to_json", &Match::toJson)
        .def("save", &save<Match>);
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
    bindMatches(module);
}

} // namespace baize::sdk
