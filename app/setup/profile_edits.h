#pragma once

#include "host/catalog.h"

// Edits to a profile that keep it valid.
namespace baize {

struct ProfileEdit {
    Profile profile;
    std::vector<Message> notes; ///< a sentence for each other thing that had to change
};

/// Sets the number of dimensions. Models that do not work in that many give way to ones that do.
[[nodiscard]] ProfileEdit withDimensions(Profile profile, int dimensions, const Catalog &catalog);

/// Puts a model in a role with the model's own defaults, and switches dimensions if the model needs that.
[[nodiscard]] ProfileEdit withModel(Profile profile, const Role &role, const ModelInfo &model, const Catalog &catalog);

} // namespace baize
