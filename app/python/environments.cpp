#include "gil.h"
#include "matches.h"

#include <utility>

namespace baize::sdk {
namespace {

/// Environments that Python's threads and an opponent's function cannot use at the same time. The GIL guards its state.
class SharedEnvironments {
public:
    SharedEnvironments(std::size_t count, const EnvironmentOptions &options, bool hasFunction)
        : m_inner(count, hasFunction ? withFunction(options) : options)
    {
    }

    [[nodiscard]] const Environments &toRead() const
    {
        expectAtMost(Use::Asking);
        return m_inner;
    }

    [[nodiscard]] Environments &toChange()
    {
        expectAtMost(Use::None);
        return m_inner;
    }

    /// Runs `work` with the GIL released. `opponent` is lent only for the call, since Python could not collect a cycle
    /// that passed through this object.
    template <class Work> void run(int threads, py::handle opponent, const Work &work)
    {
        Environments &inner = toChange();
        const InUse inUse(m_use, Use::Working);
        m_opponent = opponent;
        interruptibly(threads, [&](const Control &control) { work(inner, control); });
    }

private:
    enum class Use : std::uint8_t { None, Asking, Working };

    class InUse {
    public:
        InUse(Use &use, Use now)
            : m_use(use)
            , m_before(std::exchange(use, now))
        {
        }
        InUse(const InUse &) = delete;
        InUse &operator=(const InUse &) = delete;
        ~InUse() { m_use = m_before; }

    private:
        Use &m_use;
        Use m_before;
    };

    void expectAtMost(Use use) const
    {
        if (m_use > use)
            throw Error(Error::Kind::Other,
                        "the environment is in the middle of a step; use it from one place at a time");
    }

    EnvironmentOptions withFunction(EnvironmentOptions options)
    {
        options.opponent = [this](std::span<const double> observation) {
            const py::gil_scoped_acquire locked;
            const InUse inUse(m_use, Use::Asking);
            try {
                const py::bytes numbers(reinterpret_cast<const char *>(observation.data()), observation.size_bytes());
                return m_opponent(numbers).cast<Move>();
            } catch (py::error_already_set &error) {
                error.restore(); // for interruptibly() to raise
                throw Error(Error::Kind::Stopped, "the opponent raised an exception");
            }
        };
        return options;
    }

    Use m_use = Use::None;
    py::handle m_opponent;
    Environments m_inner;
};

/// Fills `reports` field by field, in the order of Report's members, with -1 for no winner.
void copyResults(const SharedEnvironments &shared, const py::buffer &observations, const py::buffer &reports)
{
    constexpr std::size_t fields = 8;

    const Environments &inner = shared.toRead();
    const py::buffer_info observed = observations.request(true);
    const py::buffer_info reported = reports.request(true);
    const std::span<double> columns = doublesIn(reported);
    if (doublesIn(observed).size() != inner.observations().size() || columns.size() != fields * inner.size())
        throw py::value_error("expected room for every observation and report");
    std::ranges::copy(inner.observations(), doublesIn(observed).begin());
    for (std::size_t index = 0; const Report &report : inner.reports()) {
        const auto number = [](auto value) { return static_cast<double>(value); };
        const std::array<double, fields> values{report.reward,
                                                number(report.isTerminated),
                                                number(report.isTruncated),
                                                number(report.isFoul),
                                                number(report.isSuccess),
                                                number(report.player),
                                                number(report.turn),
                                                report.winner ? number(*report.winner) : -1};
        for (std::size_t field = 0; field < fields; ++field)
            columns[field * inner.size() + index] = values.at(field);
        ++index;
    }
}

void stepAll(SharedEnvironments &shared, const py::buffer &rows, int threads, py::handle opponent)
{
    constexpr std::size_t width = std::tuple_size_v<ActionNumbers>;

    const py::buffer_info buffer = rows.request();
    const std::span<const double> numbers = doublesIn(buffer);
    std::vector<ActionNumbers> actions(numbers.size() / width);
    for (std::size_t row = 0; row < actions.size(); ++row)
        std::ranges::copy(numbers.subspan(row * width, width), actions[row].begin());
    shared.run(threads, opponent, [&](Environments &inner, const Control &control) { inner.step(actions, control); });
}

} // namespace

void bindEnvironments(py::module_ &module)
{
    using Shared = SharedEnvironments;
    using Counts = std::tuple<std::uint64_t, std::uint64_t, bool>;

    module.attr("ACTION_SIZE") = std::tuple_size_v<ActionNumbers>;
    py::class_<Shared>(module, "Environments")
        .def(py::init([](std::size_t count, MatchOptions match, std::optional<std::string> level, bool hasFunction,
                         std::string noise, std::vector<Position> positions, std::uint64_t mostSteps, bool keepsShots) {
            EnvironmentOptions options{std::move(match),     {},        std::move(noise),
                                       std::move(positions), mostSteps, keepsShots};
            if (level)
                options.opponent = *level;
            return std::make_unique<Shared>(count, options, hasFunction);
        }))
        .def("ids", [](const Shared &shared) { return shared.toRead().ids(); })
        .def("observation_bounds", [](const Shared &shared) { return shared.toRead().observationBounds(); })
        .def("seed", [](Shared &shared, std::size_t index, std::uint64_t seed) { shared.toChange().seed(index, seed); })
        .def("reset",
             [](Shared &shared, const std::vector<std::size_t> &indices, const std::vector<Position> &positions,
                int threads, py::handle opponent) {
                 shared.run(threads, opponent, [&](Environments &inner, const Control &control) {
                     inner.reset(indices, positions, control);
                 });
             })
        .def("step_all", &stepAll)
        .def("step",
             [](Shared &shared, std::size_t index, const Move &move, py::handle opponent) {
                 shared.run(1, opponent,
                            [&](Environments &inner, const Control &control) { inner.step(index, move, control); });
             })
        .def("copy_results", &copyResults)
        .def("match", [](const Shared &shared, std::size_t index) { return shared.toRead().match(index); })
        .def("picture",
             [](const Shared &shared, std::size_t index) {
                 const Picture picture = shared.toRead().picture(index);
                 return std::tuple(
                     picture.height, picture.width,
                     py::bytearray(reinterpret_cast<const char *>(picture.rgb.data()), picture.rgb.size()));
             })
        .def("progress",
             [](const Shared &shared, std::size_t index) {
                 const Progress progress = shared.toRead().progress(index);
                 return Counts(progress.random, progress.steps, progress.isUnderWay);
             })
        .def("resume", [](Shared &shared, std::size_t index, const Match &match, const Counts &counts) {
            shared.toChange().resume(index, match, {std::get<0>(counts), std::get<1>(counts), std::get<2>(counts)});
        });
}

} // namespace baize::sdk
