#pragma once

#include "json.h"

#include <nlohmann/json.hpp>

#include <optional>

namespace baize {

template <class Value> [[nodiscard]] Json orNull(const std::optional<Value> &value)
{
    return value ? Json(*value) : Json();
}

} // namespace baize
