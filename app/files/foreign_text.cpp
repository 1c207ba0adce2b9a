#include "foreign_text.h"

#include <fmt/format.h>
#include <msgpack.hpp>
#include <nlohmann/json.hpp>
#include <yaml-cpp/yaml.h>

#include <charconv>

namespace baize {
namespace {

std::string_view bytesOf(const msgpack::object &object)
{
    if (object.type == msgpack::type::BIN)
        return {object.via.bin.ptr, object.via.bin.size};
    return object.type == msgpack::type::STR ? std::string_view(object.via.str.ptr, object.via.str.size) : "";
}

/// msgpack-numpy's map of `nd`, `type`, `shape` and `data`. pooltool's arrays are doubles, and all but
/// their first dimension are three long.
Json fromNumpy(const std::map<std::string_view, msgpack::object> &fields)
{
    const std::string_view data = bytesOf(fields.at("data"));
    if (bytesOf(fields.at("type")) != "<f8" || data.size() % sizeof(double) != 0)
        return nullptr;
    std::vector<double> numbers(data.size() / sizeof(double));
    std::ranges::copy(data, reinterpret_cast<char *>(numbers.data()));
    const auto shape = fields.find("shape");
    if (shape == fields.end())
        return numbers.empty() ? Json() : Json(numbers.front());
    Json list = numbers;
    const std::size_t rank = shape->second.type == msgpack::type::ARRAY ? shape->second.via.array.size : 1;
    for (std::size_t level = 1; level < std::min<std::size_t>(rank, 3); ++level) {
        Json triples = Json::array();
        for (std::size_t first = 0; first + 3 <= list.size(); first += 3)
            triples.push_back(Json::array({list[first], list[first + 1], list[first + 2]}));
        list = std::move(triples);
    }
    return list;
}

Json fromPacked(const msgpack::object &object)
{
    Json json;
    switch (object.type) {
    case msgpack::type::BOOLEAN:
        return object.via.boolean;
    case msgpack::type::POSITIVE_INTEGER:
        return object.via.u64;
    case msgpack::type::NEGATIVE_INTEGER:
        return object.via.i64;
    case msgpack::type::FLOAT32:
    case msgpack::type::FLOAT64:
        return object.via.f64;
    case msgpack::type::STR:
        return bytesOf(object);
    case msgpack::type::ARRAY:
        json = Json::array();
        for (const msgpack::object &item : std::span(object.via.array.ptr, object.via.array.size))
            json.push_back(fromPacked(item));
        return json;
    case msgpack::type::MAP: {
        const std::span members(object.via.map.ptr, object.via.map.size);
        std::map<std::string_view, msgpack::object> fields;
        for (const auto &[key, value] : members)
            fields[bytesOf(key)] = value;
        if (fields.contains("nd") && fields.contains("type") && fields.contains("data"))
            return fromNumpy(fields);
        json = Json::object();
        json.get_ref<Json::object_t &>().reserve(members.size());
        for (const auto &[key, value] : members)
            json[std::string(bytesOf(key))] = fromPacked(value);
        return json;
    }
    default:
        return json;
    }
}

/// `budget` counts down the values left, since a few aliases can stand for billions.
Json fromYaml(const YAML::Node &node, std::size_t depth, std::size_t &budget)
{
    if (depth > deepestNesting || --budget == 0)
        throw InputError(
            PHRASE("Files", "the YAML is past the limits of {0} levels and {1} values").with(deepestNesting, mostKeys));
    Json json;
    if (node.IsMap()) {
        for (const auto &member : node)
            json[member.first.Scalar()] = fromYaml(member.second, depth + 1, budget);
    } else if (node.IsSequence()) {
        for (const auto &item : node)
            json.push_back(fromYaml(item, depth + 1, budget));
    } else if (node.IsScalar()) {
        const std::string &text = node.Scalar();
        double number = 0;
        bool flag = false;
        if (std::from_chars(text.data(), text.data() + text.size(), number).ptr == text.data() + text.size()
            && !text.empty())
            return number;
        return YAML::convert<bool>::decode(node, flag) ? Json(flag) : Json(text);
    }
    return json;
}

} // namespace

Json parseMessagePack(std::string_view bytes)
{
    // Nothing can have more parts than the file has bytes, whatever its header claims.
    const std::size_t most = bytes.size();
    const msgpack::unpack_limit limits(most, std::min(most, mostKeys), most, most, most, deepestNesting);
    try {
        return fromPacked(*msgpack::unpack(std::to_address(bytes.begin()), bytes.size(), nullptr, nullptr, limits));
    } catch (const msgpack::size_overflow &error) {
        throw InputError(PHRASE("Files", "not valid MessagePack, or past the limit of {0} levels: {1}")
                             .with(deepestNesting, error.what()));
    } catch (const msgpack::unpack_error &error) {
        throw InputError(PHRASE("Files", "not valid MessagePack: {0}").with(error.what()));
    }
}

Json parseYaml(const std::string &text)
{
    try {
        std::size_t budget = mostKeys;
        return fromYaml(YAML::Load(text), 0, budget);
    } catch (const YAML::Exception &error) {
        throw InputError(PHRASE("Files", "line {0} is not valid YAML: {1}").with(error.mark.line + 1, error.msg));
    }
}

} // namespace baize
