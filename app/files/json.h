#pragma once

#include <nlohmann/json_fwd.hpp>
#include <tl/expected.hpp>

#include <stdexcept>
#include <string>

namespace baize {

/// Keeps keys in the order they were written, so that files read from the top down.
using Json = nlohmann::ordered_json;

// Limits on any document.
constexpr std::size_t deepestNesting = 64;
constexpr std::size_t mostKeys = 20'000;                         ///< in one object
constexpr std::size_t largestDocument = std::size_t{256} << 20U; ///< bytes

/// A value, or a sentence for the user on why there is none.
template <class Value> using Result = tl::expected<Value, std::string>;

/// Thrown inside the readers, and turned into a Result by attempt() at their edge.
///
/// In a reader, name the type of every nested aggregate: `A{B{x}, read()}`, never `A{{x}, read()}`. When read()
/// throws, g++ 12 destroys the members of an unnamed one twice.
struct InputError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

template <class Read> [[nodiscard]] auto attempt(const Read &read) -> Result<decltype(read())>
{
    try {
        if constexpr (std::is_void_v<decltype(read())>)
            return read(), Result<void>();
        else
            return read();
    } catch (const InputError &error) {
        return tl::unexpected(std::string(error.what()));
    }
}

/// The way back: for use inside attempt().
template <class Value> [[nodiscard]] Value valueOf(Result<Value> result)
{
    if (!result)
        throw InputError(result.error());
    if constexpr (!std::is_void_v<Value>)
        return std::move(*result);
}

/// One line, whose numbers read back exactly.
[[nodiscard]] std::string toLine(const Json &json);

/// For files that people read: indented, with each short list or object kept on one line.
[[nodiscard]] std::string toIndented(const Json &json);

} // namespace baize
