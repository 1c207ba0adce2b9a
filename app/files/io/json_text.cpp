#include "json_text.h"

#include "core/json.h"

#include <fmt/compile.h>
#include <nlohmann/json.hpp>

#include <bit>

namespace baize {

JsonText &JsonText::text(std::string_view value)
{
    const auto isPlain = [](char letter) { return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\'; };
    return std::ranges::all_of(value, isPlain) ? raw("\"").raw(value).raw("\"") : raw(toLine(value));
}

[[gnu::flatten]] JsonText &JsonText::number(double value)
{
    constexpr std::size_t longest = 32;
    constexpr std::uint64_t scattering = 0x9E37'79B9'7F4A'7C15; // 2^64 over the golden ratio

    const auto bits = std::bit_cast<std::uint64_t>(value);
    if (bits == 0)
        return raw("0.0");
    const std::size_t end = m_text.size();
    m_text.reserve(end + longest);
    char *start = m_text.data() + end;
    Written &last = m_numbers[bits * scattering >> (64 - slotBits)];
    if (last.bits == bits)
        return raw({m_text.data() + last.start, last.size});

    const std::string_view digits(start, fmt::format_to(start, FMT_COMPILE("{}"), value));
    m_text.resize(end + digits.size());
    // Python and others read a number with no point as an integer.
    if (std::ranges::none_of(digits, [](char letter) { return letter == '.' || letter == 'e'; }))
        raw(".0");
    last = {bits, end, m_text.size() - end};
    return *this;
}

JsonText &JsonText::vector(const Vec3 &value)
{
    if (std::ranges::all_of(value, [](double each) { return std::bit_cast<std::uint64_t>(each) == 0; }))
        return raw("[0.0,0.0,0.0]");
    return raw("[").number(value.x()).raw(",").number(value.y()).raw(",").number(value.z()).raw("]");
}

} // namespace baize
