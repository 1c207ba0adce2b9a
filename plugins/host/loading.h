#pragma once

#include "model_info.h"

namespace baize {

class ModelPlugin;

/// Runs the code in a model's file, which then stays loaded.
[[nodiscard]] Result<const ModelPlugin *> loadPlugin(const ModelInfo &model);

} // namespace baize
