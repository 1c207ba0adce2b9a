#include "gil.h"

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

/// Returns the arrays by name, and the warnings.
std::pair<py::dict, std::vector<std::string>> simulateRows(const Shot &shot, const py::buffer &rows, int threads,
                                                           const py::buffer &layouts, int until, double time)
{
    constexpr std::size_t columns = 5;

    const Cue cue = cueOf(shot);
    const py::buffer_info buffer = rows.request();
    const std::span<const double> numbers = doublesIn(buffer);
    std::vector<Stroke> strokes(numbers.size() / columns);
    for (std::size_t row = 0; row < strokes.size(); ++row)
        strokes[row] = strokeFrom(numbers.subspan(columns * row, columns), cue);
    const py::buffer_info places = layouts.request();
    const BatchOptions options{doublesIn(places), static_cast<Until>(until), time};
    const Batch batch
        = interruptibly(threads, [&](const Control &control) { return simulateMany(shot, strokes, control, options); });

    const auto view = [&](auto values) { return columnOf(batch, values); };
    using namespace py::literals;
    return {py::dict("positions"_a = view(batch.positions()), "velocities"_a = view(batch.velocities()),
                     "spins"_a = view(batch.spins()), "pockets"_a = view(batch.pockets()),
                     "on_table"_a = view(batch.onTable()), "cushions"_a = view(batch.cushions()),
                     "first_contact"_a = view(batch.firstContacts()), "durations"_a = view(batch.durations()),
                     "at_rest"_a = view(batch.atRest())),
            batch.warnings()};
}

} // namespace

void bindBatches(py::module_ module)
{
    py::class_<Column>(module, "Column", py::buffer_protocol()).def_buffer([](const Column &column) {
        return py::buffer_info(column.values, column.itemSize, column.format, column.count);
    });
    module.attr("MOST_RESULTS") = Batch::mostResults();
    module.def("simulate_many", &simulateRows);
}

} // namespace baize::sdk
