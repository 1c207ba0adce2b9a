#pragma once

#include "core/json.h"

#include <string_view>

// The parts of a web page that is one file and needs no network.
namespace baize::web {

/// Makes any text safe for an element's content or an attribute's value.
[[nodiscard]] std::string escaped(std::string_view text);

/// Returns a built-in file, by its path under page/.
[[nodiscard]] std::string pageFile(const std::string &path);

/// Returns all that comes before the body's content. The page can load nothing, and can run only `module` and what that
/// imports, which are all put inside it.
[[nodiscard]] std::string openingOf(std::string_view title, std::initializer_list<const char *> styles,
                                    const char *module = nullptr);
constexpr std::string_view closing = "</body>\n</html>\n";

/// An element from which the page's script can read this value, whatever text it holds.
[[nodiscard]] std::string dataElement(std::string_view id, const Json &value);

[[nodiscard]] std::string dataUrl(std::string_view type, std::string_view bytes);

} // namespace baize::web
