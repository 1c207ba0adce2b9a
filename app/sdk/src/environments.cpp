#include "episode.h"
#include "files/export/raster.h"

#include <QScopeGuard>

#include <numeric>

namespace baize::sdk {

struct EnvironmentsData {
    EnvironmentsData(std::size_t count, const EnvironmentOptions &options)
        : rules(options)
        , observations(count * rules.spaces.observationSize())
        , reports(count)
        , everyIndex(count)
        , isBroken(count, true)
    {
        const std::size_t width = rules.spaces.observationSize();
        episodes.reserve(count);
        for (std::size_t index = 0; index < count; ++index)
            episodes.emplace_back(rules, std::span(observations).subspan(index * width, width), reports[index])
                .progress.random
                = index;
        std::iota(everyIndex.begin(), everyIndex.end(), 0);
    }

    [[nodiscard]] Episode &at(std::size_t index) { return episodes[readIndex("index", index, episodes.size())]; }

    /// Calls `start` with each place in `indices`, and then plays that episode on until the agent is up.
    template <class Start>
    void advance(std::span<const std::size_t> indices, const Control &control, const Start &start)
    {
        // A thread takes as long to start as a few steps do, unless the computer has to think in them.
        const std::size_t stepsPerThread = rules.level ? 1 : 16;
        const std::size_t threads
            = std::min(static_cast<std::size_t>(threadsFor(control)), indices.size() / stepsPerThread);

        auto breakOff = qScopeGuard([&] {
            for (const std::size_t index : indices) {
                episodes[index].progress.isUnderWay = false;
                isBroken[index] = true;
            }
        });
        std::atomic<std::size_t> taken = 0;
        const auto work = [&](const std::atomic<bool> &isStopped) {
            for (std::size_t next = taken++; next < indices.size() && !isStopped; next = taken++) {
                start(next, isStopped);
                episodes[indices[next]].playOthers(isStopped);
            }
        };
        if (threads == 0)
            work(false);
        else
            runWatched(static_cast<int>(threads), control, work);
        for (const std::size_t index : indices) {
            episodes[index].playPolicy();
            isBroken[index] = false;
        }
        breakOff.dismiss();
    }

    EpisodeRules rules;
    std::vector<double> observations;
    std::vector<Report> reports;
    std::vector<Episode> episodes;
    std::vector<std::size_t> everyIndex;
    std::vector<bool> isBroken; ///< it has never been reset, or an error came in the middle of its step
};

Environments::Environments(std::size_t count, const EnvironmentOptions &options)
    : m_data(atEdge([&] {
        constexpr int most = 100'000; // about 3 GB
        std::ignore = Node(Json(count), "count").integer(1, most);
        return std::make_unique<EnvironmentsData>(count, options);
    }))
{
}

Environments::~Environments() = default;

std::size_t Environments::size() const
{
    return m_data->episodes.size();
}

std::vector<std::string> Environments::ids() const
{
    std::vector<std::string> ids;
    for (const BallLabel &ball : m_data->rules.setup.game->info().balls)
        ids.push_back(ball.id);
    return ids;
}

std::array<std::vector<double>, 2> Environments::observationBounds() const
{
    return m_data->rules.spaces.bounds();
}

void Environments::seed(std::size_t index, std::uint64_t seed)
{
    atEdge([&] { m_data->at(index).progress.random = seed; });
}

void Environments::reset(const Control &control)
{
    reset(m_data->everyIndex, {}, control);
}

void Environments::reset(std::span<const std::size_t> indices, std::span<const Position> positions,
                         const Control &control)
{
    atEdge([&] {
        std::vector<bool> isListed(size());
        for (const std::size_t index : indices) {
            if (isListed[readIndex("index", index, size())])
                Node(Json(index), "index").refuse(PHRASE("Files", "each environment only once"));
            isListed[index] = true;
        }
        if (!positions.empty() && positions.size() != indices.size())
            throw InputError(PHRASE("Files", "there are {0} positions; expected one for each of {1} environments")
                                 .with(positions.size(), indices.size()));
        std::vector<std::optional<Standing>> openings(indices.size());
        for (std::size_t next = 0; next < positions.size(); ++next)
            openings[next] = standingAt(positions[next], m_data->rules.setup);
        m_data->advance(indices, control, [&](std::size_t next, const std::atomic<bool> &) {
            m_data->episodes[indices[next]].begin(std::move(openings[next]));
        });
    });
}

void Environments::step(std::span<const ActionNumbers> actions, const Control &control)
{
    atEdge([&] {
        if (actions.size() != size())
            throw InputError(PHRASE("Files", "there are {0} actions; expected one for each of {1} environments")
                                 .with(actions.size(), size()));
        std::size_t index = 0;
        const std::function<std::string()> path = [&] { return fmt::format("actions[{}]", index); };
        for (; index < size(); ++index) {
            if (m_data->isBroken[index])
                demandReset();
            Spaces::check(actions[index], path);
        }
        m_data->advance(m_data->everyIndex, control, [&](std::size_t next, const std::atomic<bool> &isStopped) {
            Episode &episode = m_data->episodes[next];
            if (episode.progress.isUnderWay)
                episode.step(actions[next], isStopped);
            else
                episode.begin();
        });
    });
}

void Environments::step(std::size_t index, const Move &move, const Control &control)
{
    atEdge([&] {
        Episode &episode = m_data->at(index);
        if (!episode.progress.isUnderWay)
            demandReset();
        if (const auto *numbers = std::get_if<ActionNumbers>(&move))
            Spaces::check(*numbers, [] { return "action"; });
        episode.step(move, false);
        m_data->advance({&index, 1}, control, [](std::size_t, const std::atomic<bool> &) {});
    });
}

std::span<const double> Environments::observations() const
{
    return m_data->observations;
}

std::span<const Report> Environments::reports() const
{
    return m_data->reports;
}

Match Environments::match(std::size_t index) const
{
    return atEdge([&] {
        const Snapshot &now = m_data->at(index).now();
        const EpisodeRules &rules = m_data->rules;
        if (rules.keepsShots)
            return matchAt(now, rules.physics);
        Standing standing = now.standing();
        standing.verdict.event.reset(); // there is no replay
        return matchAt(firstSnapshot(MatchHistory::from(now.setup(), std::move(standing)), now.physics), rules.physics);
    });
}

Picture Environments::picture(std::size_t index) const
{
    constexpr int longerSide = 640; // pixels, which makes a snooker ball nine across

    return atEdge([&] {
        Raster raster = toRaster(m_data->at(index).now().layout(), longerSide);
        return Picture{raster.width, raster.height, std::move(raster.rgb)};
    });
}

Progress Environments::progress(std::size_t index) const
{
    return atEdge([&] { return m_data->at(index).progress; });
}

void Environments::resume(std::size_t index, const Match &match, const Progress &progress)
{
    atEdge([&] {
        Episode &episode = m_data->at(index);
        episode.resume(*dataOf(match).snapshot);
        episode.progress = progress;
        m_data->isBroken[index] = false;
    });
}

} // namespace baize::sdk
