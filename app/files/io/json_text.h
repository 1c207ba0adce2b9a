#pragma once

#include <baize/physics/ball.h>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <utility>

namespace baize {

/// Writes JSON directly as text, for shots and replays, which a batch writes by the million. Building them as values
/// first takes ten times as long.
class JsonText {
public:
    /// Appends keys and punctuation unchanged.
    [[gnu::always_inline]] JsonText &raw(std::string_view text)
    {
        const std::size_t end = m_text.size();
        m_text.resize(end + text.size());
        std::ranges::copy(text, m_text.data() + end);
        return *this;
    }

    JsonText &text(std::string_view value);

    /// Appends a number so that it reads back exactly. The number must be finite.
    JsonText &number(double value);
    JsonText &vector(const Vec3 &value);

    /// Calls `write` for each item, between brackets.
    template <class Range, class Write> JsonText &list(const Range &items, const Write &write)
    {
        raw("[");
        for (bool isFirst = true; const auto &item : items) {
            if (!std::exchange(isFirst, false))
                raw(",");
            write(item);
        }
        return raw("]");
    }

    [[nodiscard]] std::string finished() const { return fmt::to_string(m_text); }

private:
    /// Where a number was last written. A third of a replay's numbers repeat one close by, such as a ball's radius.
    struct Written {
        std::uint64_t bits = 0;
        std::size_t start = 0;
        std::size_t size = 0;
    };

    static constexpr unsigned slotBits = 5;

    fmt::basic_memory_buffer<char, 32'768> m_text; // most replays fit
    std::array<Written, 1U << slotBits> m_numbers{};
};

} // namespace baize
