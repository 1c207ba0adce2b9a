#pragma once

#include "core/json.h"

#include <nlohmann/json.hpp>

#include <optional>
#include <span>

namespace baize {

/// Puts a value together from a parser's events, with each list or object closed after its contents.
class JsonBuilder {
public:
    struct Key {
        std::string name;
        std::size_t place; ///< in whatever units the parser counts
    };

    /// Empties the builder, but keeps its storage.
    void clear();

    template <class Value> void add(Value &&value) { m_values.emplace_back(std::forward<Value>(value)); }
    void addKey(std::string_view name, std::size_t place) { m_keys.push_back({std::string(name), place}); }

    /// Makes a list of the last `count` values.
    void closeList(std::size_t count);

    /// Makes an object of the last `count` keys and values, unless one of the keys repeats another, and is returned.
    [[nodiscard]] std::optional<Key> closeObject(std::size_t count);

    [[nodiscard]] Json &last() { return m_values.back(); }

private:
    [[nodiscard]] const Key *repeatAmong(std::span<const Key> keys);

    std::vector<Json> m_values;
    std::vector<Key> m_keys;
    std::vector<const Key *> m_sorted;
};

[[noreturn]] void refuseRepeatedKey(std::string_view key, std::size_t line);

} // namespace baize
