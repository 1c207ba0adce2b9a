#pragma once

#include "core/error.h"

#include <baize/physics/profile.h>

#include <vector>

class QJsonObject;

namespace baize {

struct ParameterInfo {
    std::string key;
    std::string title;
    std::string summary;
    std::string unit;
    ParameterValue defaultValue; ///< its alternative is the parameter's type
    double min = 0;
    double max = 0;
    bool isExclusive = false; ///< the ends of the range are not allowed

    [[nodiscard]] bool isFlag() const { return std::holds_alternative<bool>(defaultValue); }
    [[nodiscard]] bool accepts(const ParameterValue &value) const;

    /// What it accepts, in words: "a number from 0 to 1".
    [[nodiscard]] Message expectation() const;
};

/// What a plugin says about itself.
struct ModelInfo {
    std::string kind;
    std::string id;
    std::string version;
    std::string title;
    std::string summary;
    std::string source;
    std::vector<int> dimensions;
    std::vector<ParameterInfo> parameters;
    std::string file;

    [[nodiscard]] bool worksIn(int dimensionCount) const;
    [[nodiscard]] ParameterValues defaults() const;
};

[[nodiscard]] std::string toText(const ParameterValue &value);

/// Reads a plugin's metadata. Keys that it does not know are left for later releases.
[[nodiscard]] Result<ModelInfo> readModelInfo(const QJsonObject &metadata);

} // namespace baize
