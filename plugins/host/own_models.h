#pragma once

#include "model_info.h"

#include <baize/physics/models.h>

// Models that the running program provides itself, with no plugin. Any thread may use these functions.
namespace baize {

struct OwnModelEntry {
    ModelInfo info;
    std::shared_ptr<const Model> model;
};

/// Lets profiles name the model for as long as the result lives. Its id is `name`, an `@` and random digits. No plugin
/// and no other model has that id, even in another process, so a saved shot can never pick up the wrong one.
/// Throws an InputError if the model is of no kind, or the dimensions are not 2, 3 or both.
[[nodiscard]] std::shared_ptr<const OwnModelEntry>
addOwnModel(std::string_view name, std::shared_ptr<const Model> model, std::vector<int> dimensions);

[[nodiscard]] bool isOwnModelId(std::string_view id);

/// Returns null if there is no such model, or it has gone.
[[nodiscard]] std::shared_ptr<const OwnModelEntry> findOwnModel(const std::string &id);

} // namespace baize
