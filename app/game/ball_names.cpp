#include "ball_names.h"

#include <fmt/format.h>

#include <array>
#include <charconv>

namespace baize {
namespace {

constexpr auto colourNames = std::to_array<std::string_view>({"yellow", "green", "brown", "blue", "pink", "black"});

} // namespace

int numberOf(std::string_view id)
{
    int number = 0;
    const char *end = std::from_chars(id.data(), id.data() + id.size(), number).ptr;
    return end == id.data() + id.size() && number >= 1 && number <= 15 ? number : 0;
}

int snookerValueOf(std::string_view id)
{
    if (id.starts_with("red"))
        return 1;
    const auto *found = std::ranges::find(colourNames, id);
    return found == colourNames.end() ? 0 : 2 + static_cast<int>(found - colourNames.begin());
}

std::string_view snookerColour(int value)
{
    return colourNames.at(static_cast<std::size_t>(value - 2));
}

std::string describe(const Layout &layout, std::size_t ball)
{
    const std::string &id = layout.ids[ball];
    if (id == "cue")
        return "the cue ball";
    return id != "red" && snookerValueOf(id) == 1 ? "a red" : fmt::format("the {}", id);
}

std::string describe(const Layout &layout, std::span<const std::size_t> balls)
{
    constexpr std::size_t longestList = 6;

    std::vector<std::string> names;
    for (const std::size_t ball : balls)
        names.push_back(describe(layout, ball));
    if (const auto reds = std::ranges::count(names, "a red"); reds > 1) {
        std::erase(names, "a red");
        names.insert(names.begin(), fmt::format("{} reds", reds));
    }
    if (names.size() > longestList)
        return fmt::format("{} balls", balls.size());
    if (names.size() < 2)
        return names.empty() ? "nothing" : names.front();
    return fmt::format("{} and {}", fmt::join(names.begin(), names.end() - 1, ", "), names.back());
}

std::string capitalised(std::string text)
{
    if (!text.empty() && text.front() >= 'a' && text.front() <= 'z')
        text.front() = static_cast<char>(text.front() - 'a' + 'A');
    return text;
}

} // namespace baize
