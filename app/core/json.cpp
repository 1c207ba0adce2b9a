#include "json.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace baize {
namespace {

void indent(const Json &json, std::size_t depth, std::string &text)
{
    constexpr std::size_t widest = 100;

    if (!json.is_structured() || json.empty()) {
        text += toLine(json);
        return;
    }
    const bool isShort = depth > 0 && json.size() <= 8 && toLine(json).size() <= widest;
    const auto breakLine = [&](std::size_t level) {
        if (!isShort)
            text.append("\n").append(2 * level, ' ');
    };
    text += json.is_array() ? "[" : "{";
    for (auto item = json.begin(); item != json.end(); ++item) {
        if (item != json.begin())
            text += isShort ? ", " : ",";
        breakLine(depth + 1);
        if (json.is_object())
            text += toLine(item.key()) + ": ";
        indent(*item, depth + 1, text);
    }
    breakLine(depth);
    text += json.is_array() ? "]" : "}";
}

} // namespace

void dismantle(Json &json)
{
    if (auto *members = json.get_ptr<Json::object_t *>()) {
        for (auto &member : *members)
            dismantle(member.second);
        members->clear();
    } else if (auto *items = json.get_ptr<Json::array_t *>()) {
        std::ranges::for_each(*items, dismantle);
        items->clear();
    }
}

std::string toLine(const Json &json)
{
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string toIndented(const Json &json)
{
    std::string text;
    indent(json, 0, text);
    return text + "\n";
}

} // namespace baize
