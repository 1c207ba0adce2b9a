#include "batch_layouts.h"
#include "batch_player.h"
#include "files/formats/shot_file.h"

#include <bit>
#include <mutex>

namespace baize::sdk {

namespace {

/// Shares the rows of a batch among threads. Each thread calls `begin(isStopped)` once, and then what that returns for
/// each of its rows. If rows fail, this throws what the earliest did.
template <class Begin> void shareRows(std::size_t rows, std::size_t threads, const Control &control, const Begin &begin)
{
    // A thread takes this many rows at once, so that two seldom write to one line of the cache.
    constexpr std::size_t mostAtOnce = 64;

    const std::size_t atOnce = std::bit_floor(std::clamp<std::size_t>(rows / (8 * threads + 1), 1, mostAtOnce));
    std::atomic<std::size_t> taken = 0;
    std::atomic<std::size_t> end = rows;
    std::mutex mutex;
    std::exception_ptr failure;
    runWatched(static_cast<int>(std::min(threads, rows)), control, [&](const std::atomic<bool> &isStopped) {
        auto work = begin(isStopped);
        std::size_t row = 0;
        try {
            for (row = taken.fetch_add(atOnce); row < end && !isStopped; row = taken.fetch_add(atOnce)) {
                for (const std::size_t last = row + atOnce; row < std::min(last, end.load()) && !isStopped; ++row)
                    work(row);
            }
        } catch (...) {
            if (const std::scoped_lock lock(mutex); row < end) {
                end = row;
                failure = std::current_exception();
            }
        }
    });
    if (failure)
        std::rethrow_exception(failure);
}

/// Checks every layout before any is played, and leaves them in the results' positions.
void takeLayouts(const Shot &shot, std::span<const double> positions, const Control &control, BatchData &results)
{
    constexpr std::size_t forOneThread = 20'000; // balls, which take longer to check than a thread does to start

    const ShotSetup &setup = dataOf(shot).job.file;
    const std::size_t balls = results.balls;
    std::mutex mutex;
    std::optional<std::pair<std::size_t, Message>> earliest;
    std::size_t mended = 0;
    const auto threads = std::min<std::size_t>(threadsFor(control), positions.size() / 2 / forOneThread + 1);
    shareRows(results.durations.all.size(), threads, control, [&](const std::atomic<bool> &) {
        return [&, checker = LayoutChecker(setup, strikerOf(setup))](std::size_t row) mutable {
            const auto warning = checker.check(row, positions.subspan(2 * balls * row, 2 * balls),
                                               results.positions.all.subspan(3 * balls * row, 3 * balls));
            if (!warning)
                return;
            const std::scoped_lock lock(mutex);
            ++mended;
            if (!earliest || row < earliest->first)
                earliest.emplace(row, *warning);
        };
    });
    if (earliest)
        results.warnings.push_back(
            mended == 1 ? earliest->second
                        : PHRASE("Files", "{0}; the first of {1} such layouts").with(earliest->second, mended));
}

void checkSizes(std::size_t strokes, std::size_t balls, const BatchOptions &options, bool stopsEarly)
{
    // Velocities and spins take as much room again as all the rest.
    const std::size_t most = Batch::mostResults() / balls / (stopsEarly ? 2 : 1);
    if (strokes > most)
        throw InputError(PHRASE("Files", "there are {0} strokes; expected at most {1} with {2} balls, so split them")
                             .with(strokes, most, balls));
    if (!options.positions.empty() && options.positions.size() != 2 * strokes * balls)
        throw InputError(
            PHRASE("Files", "positions has {0} numbers; expected {1}, which is x and y for each ball of each stroke")
                .with(options.positions.size(), 2 * strokes * balls));
    if (!(options.time >= 0))
        Node(Json(options.time), "time").refuse(PHRASE("Files", "a time of 0 s or more"));
    if (options.until > Until::FirstPot)
        Node(Json(options.until), "until").refuse(PHRASE("Files", "one of the values of Until"));
}

} // namespace

Batch simulateMany(const Shot &shot, std::span<const Stroke> strokes, const Control &control,
                   const BatchOptions &options)
{
    return atEdge([&] {
        const std::size_t balls = shot.engineShot().balls.size();
        const bool stopsEarly = options.until != Until::Rest || options.time < HUGE_VAL;
        checkSizes(strokes.size(), balls, options, stopsEarly);
        std::ignore = strikerOf(dataOf(shot).job.file);
        const auto threads = static_cast<std::size_t>(threadsFor(control));
        std::vector<Stroke> checked;
        checked.reserve(strokes.size());
        const std::function<std::string()> path = [&] { return fmt::format("strokes[{}]", checked.size()); };
        for (const Stroke &stroke : strokes)
            checked.push_back(checkedStroke(stroke, path));

        const auto results = std::make_shared<BatchData>(strokes.size(), balls, stopsEarly);
        if (!options.positions.empty())
            takeLayouts(shot, options.positions, control, *results);
        shareRows(checked.size(), threads, control, [&](const std::atomic<bool> &isStopped) {
            return [&, player = std::make_shared<BatchPlayer>(shot, options, isStopped, *results)](std::size_t row) {
                player->play(row, checked);
            };
        });
        return Inside::make<Batch>(results);
    });
}

std::size_t Batch::mostResults()
{
    return 100'000'000; // about 3 GB
}

std::span<const double> Batch::positions() const &
{
    return data().positions.all;
}

std::span<const double> Batch::velocities() const &
{
    return data().velocities.all;
}

std::span<const double> Batch::spins() const &
{
    return data().spins.all;
}

std::vector<std::string> Batch::warnings() const
{
    return allInWords(data().warnings);
}

std::span<const std::int32_t> Batch::pockets() const &
{
    return data().pockets.all;
}

std::span<const std::uint8_t> Batch::onTable() const &
{
    return data().onTable.all;
}

std::span<const std::int32_t> Batch::cushions() const &
{
    return data().cushions.all;
}

std::span<const std::int32_t> Batch::firstContacts() const &
{
    return data().firstContacts.all;
}

std::span<const double> Batch::durations() const &
{
    return data().durations.all;
}

std::span<const std::uint8_t> Batch::atRest() const &
{
    return data().atRest.all;
}

} // namespace baize::sdk
