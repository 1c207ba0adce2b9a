#pragma once

#include "server_messages.h"

namespace baize::online {

/// Puts all that a guest would agree to into words, as pairs of a label and a value.
[[nodiscard]] std::vector<std::pair<std::string, std::string>> termsInWords(const Invitation &invitation,
                                                                            const Catalog &catalog);

} // namespace baize::online
