#include "long_match.h"

#include "match_file.h"
#include "storage.h"

#include <nlohmann/json.hpp>

#include <mutex>

namespace baize {
namespace {

struct StepInFile {
    std::streamoff start = 0; ///< bytes
    std::streamoff end = 0;
    std::size_t shotCount = 0;
};

/// The document with no steps in it, and where they are.
Json skim(std::istream &input, std::vector<StepInFile> &steps)
{
    constexpr int stepDepth = 2; // in a list, in the document

    using Event = Json::parse_event_t;
    const auto here = [&] { return std::streamoff(input.tellg()); };
    bool isInSteps = false;
    const auto keeps = [&](int depth, Event event, const Json &value) {
        if (std::cmp_greater(depth, deepestNesting))
            throw InputError(PHRASE("Files", "the nesting is deeper than the limit of {0}").with(deepestNesting));
        if (depth == 1 && event == Event::key)
            isInSteps = value == "steps";
        if (!isInSteps || depth < stepDepth)
            return true;
        if (depth == stepDepth && event == Event::object_start) {
            steps.push_back({here() - 1, 0, steps.empty() ? 0 : steps.back().shotCount});
            return true; // or its end would go unannounced
        }
        if (depth == stepDepth && event != Event::object_end)
            throw InputError(PHRASE("Files", "steps[{0}] is not an object in {{ }}").with(steps.size()));
        if (depth == stepDepth)
            steps.back().end = here();
        else if (depth == stepDepth + 1 && event == Event::key && value == "replay")
            ++steps.back().shotCount;
        return false;
    };
    try {
        return Json::parse(input, keeps, true, true);
    } catch (const Json::exception &error) {
        throw InputError(PHRASE("Files", "not valid JSON: {0}").with(std::string_view(error.what()).substr(0, 200)));
    }
}

class FileArchive : public StepArchive {
public:
    FileArchive(std::ifstream input, MatchSetup setup, std::vector<StepInFile> steps)
        : m_input(std::move(input))
        , m_setup(std::move(setup))
        , m_steps(std::move(steps))
    {
    }

    [[nodiscard]] StepPtr read(std::size_t index) const override
    {
        const std::scoped_lock lock(m_mutex);
        if (index > 0 && (!m_last || m_lastIndex != index - 1))
            m_last = std::make_shared<const MatchStep>(readStep(Node(parse(index - 1), pathOf(index - 1)), m_setup));
        m_lastIndex = m_steps.size(); // none, should this throw
        MatchStep step = readStepAfter(Node(parse(index), pathOf(index)), m_setup, index > 0 ? m_last.get() : nullptr);
        step.shotCount = m_steps[index].shotCount;
        m_lastIndex = index;
        return m_last = std::make_shared<const MatchStep>(std::move(step));
    }

    /// It is never written to, so it cannot vouch for a step that may have been played since.
    [[nodiscard]] bool holds(std::size_t, const StepPtr &) const override { return false; }

private:
    [[nodiscard]] static std::string pathOf(std::size_t index) { return fmt::format("steps[{}]", index); }

    [[nodiscard]] Json parse(std::size_t index) const
    {
        const std::streamoff length = m_steps[index].end - m_steps[index].start;
        if (std::cmp_greater(length, largestDocument))
            throw InputError(PHRASE("Files", "{0} is larger than the limit of 256 MB").with(pathOf(index)));
        std::string text(static_cast<std::size_t>(length), ' ');
        m_input.clear();
        m_input.seekg(m_steps[index].start).read(text.data(), length);
        return parseText(text);
    }

    mutable std::mutex m_mutex;
    mutable std::ifstream m_input;
    MatchSetup m_setup;
    std::vector<StepInFile> m_steps;
    mutable StepPtr m_last; ///< so that reading in order parses each step once
    mutable std::size_t m_lastIndex = 0;
};

} // namespace

bool isLongMatch(const FilePath &path)
{
    constexpr std::uintmax_t longestRead = 4
                                           << 20; // bytes: about 150 shots, which take a quarter of a second and 50 MB
    constexpr std::streamsize heading = 64;

    std::error_code unmeasured;
    if (const auto size = std::filesystem::file_size(path.native(), unmeasured); unmeasured || size <= longestRead)
        return false;
    std::string start(heading, ' ');
    std::ifstream(path.native(), std::ios::binary).read(start.data(), heading);
    return start.find("\"baize-match\"") != std::string::npos;
}

MatchHistory loadMatch(const FilePath &path)
{
    if (!isLongMatch(path))
        return readMatch(Node(parseFile(path)));
    std::ifstream input = valueOf(openInput(path));
    std::vector<StepInFile> steps;
    const Json heading = skim(input, steps);
    const MatchSetup setup = readSetup(Node(heading));
    const std::size_t size = steps.size();
    const std::size_t cursor = readCursor(Node(heading), size);
    return {setup, std::make_shared<FileArchive>(std::move(input), setup, std::move(steps)), size, cursor};
}

Result<void> saveMatch(const FilePath &path, const MatchHistory &history)
{
    return attempt([&] {
        valueOf(savePieces(path, [&](const PieceWriter &write) {
            std::string heading = toLine(headingToJson(history));
            heading.pop_back(); // its closing brace
            write(heading + R"(,"steps":[)");
            for (std::size_t index = 0; index < history.size(); ++index) {
                write((index > 0 ? "," : "") + toLine(stepToJson(*history.at(index), history.setup.names)));
            }
            write("]}\n");
        }));
    });
}

} // namespace baize
