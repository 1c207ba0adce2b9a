#pragma once

#include "json.h"

#include <baize/physics/ball.h>

#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace baize {

/// A value in a JSON document and the path that leads to it. Whatever is not as asked throws an InputError that
/// names the path, the value found and what was expected.
class Node {
public:
    explicit Node(const Json &json, std::string path = {});

    [[nodiscard]] const Json &json() const { return *m_json; }
    /// The path is searched for on each call, since a sound file never needs one.
    [[nodiscard]] std::string path() const;

    /// Returns this item of a list as a node that paths name by its `id`, and not by its index.
    [[nodiscard]] Node byId() const;

    [[nodiscard]] Node operator[](std::string_view key) const;
    [[nodiscard]] std::optional<Node> find(std::string_view key) const;
    [[nodiscard]] std::vector<std::pair<std::string, Node>> members() const;
    [[nodiscard]] std::vector<Node> items(std::size_t most) const;
    /// Reads a list that has one item for each player.
    [[nodiscard]] std::vector<Node> pair() const;

    /// Refuses any key that is not in `keys`, and suggests the nearest one that is.
    void allowOnly(std::span<const std::string_view> keys) const;
    void allowOnly(std::initializer_list<std::string_view> keys) const { allowOnly({keys.begin(), keys.size()}); }

    /// Checks `format` and `version`, where they are given.
    void expectFormat(std::string_view format, int newestVersion) const;

    [[nodiscard]] double number(double min, double max, std::string_view unit = {}) const;
    [[nodiscard]] int integer(int min, int max) const;
    [[nodiscard]] bool flag() const;
    [[nodiscard]] std::string text() const;

    /// Reads text, or a number taken as text.
    [[nodiscard]] std::string id() const;

    /// Returns the index of this value among `names`, whatever its case.
    [[nodiscard]] std::size_t oneOf(std::span<const std::string_view> names) const;

    /// Reads a list of `fewest` to `most` numbers as a vector no longer than `limit`. Numbers left out are zero.
    [[nodiscard]] Vec3 vector(std::size_t fewest, std::size_t most, double limit, std::string_view unit) const;

    [[nodiscard]] double numberOr(std::string_view key, double fallback, double min, double max,
                                  std::string_view unit = {}) const;
    [[nodiscard]] std::string textOr(std::string_view key) const;

    [[noreturn]] void refuse(const Message &expected) const;

private:
    [[nodiscard]] Node child(const Json &json) const;
    void expectObject() const;
    [[nodiscard]] std::string pathTo(std::string_view key) const;
    [[nodiscard]] Message name() const;

    const Json *m_json;
    const Json *m_root;
    const Json *m_namedById = nullptr;
    std::shared_ptr<const std::string> m_rootPath; ///< null for none
};

/// Text from a file, made safe and short enough to show in a message.
[[nodiscard]] std::string quote(std::string_view text);

} // namespace baize
