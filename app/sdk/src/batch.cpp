#include "files/formats/shot_file.h"
#include "inside.h"

namespace baize::sdk {

struct BatchData {
    BatchData(std::size_t strokes, std::size_t ballCount)
        : balls(ballCount)
        , positions(3 * strokes * balls)
        , pockets(strokes * balls, -1)
        , onTable(strokes * balls)
        , cushions(strokes * balls)
        , firstContacts(strokes)
        , durations(strokes)
        , atRest(strokes)
    {
    }

    void keep(std::size_t stroke, const Outcome &outcome, const Contacts &contacts)
    {
        const std::size_t row = stroke * balls;
        for (std::size_t index = row; const BallState &state : outcome.finalStates) {
            Vec3::Map(&positions[3 * index]) = state.position;
            onTable[index++] = isInPlay(state.motion) ? 1 : 0;
        }
        for (const Contacts::Contact &pot : contacts.pots)
            pockets[row + pot.ball] = pot.feature;
        for (const Contacts::Contact &cushion : contacts.cushions)
            ++cushions[row + cushion.ball];
        firstContacts[stroke] = contacts.first ? static_cast<std::int32_t>(contacts.first->ball) : -1;
        durations[stroke] = outcome.duration;
        atRest[stroke] = outcome.end == End::Rest ? 1 : 0;
    }

    std::size_t balls;
    std::vector<double> positions;
    std::vector<std::int32_t> pockets;
    std::vector<std::uint8_t> onTable;
    std::vector<std::int32_t> cushions;
    std::vector<std::int32_t> firstContacts;
    std::vector<double> durations;
    std::vector<std::uint8_t> atRest;
};

Batch simulateMany(const Shot &shot, std::span<const Stroke> strokes, const Control &control)
{
    // A thread takes this many strokes at once, so that two seldom write to one line of the cache.
    constexpr std::size_t mostAtOnce = 64;

    return atEdge([&] {
        const std::size_t balls = shot.engineShot().balls.size();
        if (strokes.size() > Batch::mostResults() / balls)
            throw InputError(
                PHRASE("Files", "there are {0} strokes; expected at most {1} with {2} balls, so split them")
                    .with(strokes.size(), Batch::mostResults() / balls, balls));
        const std::size_t cueBall = strikerOf(dataOf(shot).job.file);
        const std::size_t threads = std::min(static_cast<std::size_t>(threadsFor(control)), strokes.size());
        std::vector<Stroke> checked;
        checked.reserve(strokes.size());
        const std::function<std::string()> path = [&] { return fmt::format("strokes[{}]", checked.size()); };
        for (const Stroke &stroke : strokes)
            checked.push_back(checkedStroke(stroke, path));

        const auto results = std::make_shared<BatchData>(strokes.size(), balls);
        const std::size_t atOnce = std::clamp<std::size_t>(strokes.size() / (8 * threads + 1), 1, mostAtOnce);
        std::atomic<std::size_t> taken = 0;
        runWatched(static_cast<int>(threads), control, [&](const std::atomic<bool> &isStopped) {
            Simulator simulator;
            baize::Shot own = shot.engineShot();
            Contacts contacts;
            const RunOptions options{.recordEvents = false, .stopAfter = [&](const Event &event, const Outcome &soFar) {
                                         contacts.note(event, soFar, own.strike);
                                         return isStopped.load(std::memory_order_relaxed);
                                     }};
            for (std::size_t first = taken.fetch_add(atOnce); first < checked.size() && !isStopped;
                 first = taken.fetch_add(atOnce)) {
                for (std::size_t index = first; index < std::min(first + atOnce, checked.size()) && !isStopped;
                     ++index) {
                    own.strike = Strike{cueBall, checked[index]};
                    contacts.clear();
                    const Outcome &outcome = simulator.run(own, shot.resolver(), options);
                    if (outcome.end == End::Failed)
                        throw Error(Error::Kind::ModelFailed, fmt::format("strokes[{}]: {}", index, outcome.error));
                    results->keep(index, outcome, contacts);
                }
            }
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
    return data().positions;
}

std::span<const std::int32_t> Batch::pockets() const &
{
    return data().pockets;
}

std::span<const std::uint8_t> Batch::onTable() const &
{
    return data().onTable;
}

std::span<const std::int32_t> Batch::cushions() const &
{
    return data().cushions;
}

std::span<const std::int32_t> Batch::firstContacts() const &
{
    return data().firstContacts;
}

std::span<const double> Batch::durations() const &
{
    return data().durations;
}

std::span<const std::uint8_t> Batch::atRest() const &
{
    return data().atRest;
}

} // namespace baize::sdk
