#pragma once

#include "binding.h"

namespace baize::sdk {

void bindEnvironments(py::module_ &module);

} // namespace baize::sdk
