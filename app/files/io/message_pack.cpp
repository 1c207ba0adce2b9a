#include "message_pack.h"
#include "core/node.h"
#include "json_builder.h"

#include <QString>

#include <msgpack.hpp>

#include <cstring>

namespace baize {
namespace {

std::string_view bytesOf(const msgpack::object &object)
{
    if (object.type == msgpack::type::BIN)
        return {object.via.bin.ptr, object.via.bin.size};
    return object.type == msgpack::type::STR ? std::string_view(object.via.str.ptr, object.via.str.size) : "";
}

std::span<const msgpack::object_kv> membersOf(const msgpack::object &map)
{
    return {map.via.map.ptr, map.via.map.size};
}

const msgpack::object *findMember(const msgpack::object &map, std::string_view key)
{
    const auto members = membersOf(map);
    const auto found = std::ranges::find(members, key, [](const auto &member) { return bytesOf(member.key); });
    return found == members.end() ? nullptr : &found->val;
}

template <class Number> Json numbersIn(std::string_view data)
{
    if (data.size() % sizeof(Number) != 0)
        return nullptr;
    Json list = Json::array();
    for (Number number{}; !data.empty(); data.remove_prefix(sizeof(Number))) {
        std::memcpy(&number, &data.front(), sizeof(Number));
        list.push_back(static_cast<double>(number));
    }
    return list;
}

Json numbersIn(std::string_view data, std::string_view numpyType)
{
    if (numpyType == "<f8" || numpyType == "<f4")
        return numpyType == "<f8" ? numbersIn<double>(data) : numbersIn<float>(data);
    if (numpyType == "<i8" || numpyType == "<i4")
        return numpyType == "<i8" ? numbersIn<std::int64_t>(data) : numbersIn<std::int32_t>(data);
    return nullptr;
}

/// msgpack-numpy's map of `nd`, `type`, `shape` and `data`; a scalar has no shape. All but the first dimension of
/// pooltool's arrays are three long. Any other array is null, which a reader refuses only if it needs it.
Json fromNumpy(const msgpack::object &map)
{
    Json list = numbersIn(bytesOf(*findMember(map, "data")), bytesOf(*findMember(map, "type")));
    const msgpack::object *shape = findMember(map, "shape");
    if (!shape || list.is_null())
        return list.size() == 1 ? list.front() : Json();
    if (shape->type != msgpack::type::ARRAY || shape->via.array.size > 3)
        return nullptr;
    for (std::size_t level = 1; level < shape->via.array.size; ++level) {
        const msgpack::object &length = shape->via.array.ptr[level];
        if (length.type != msgpack::type::POSITIVE_INTEGER || length.via.u64 != 3 || list.size() % 3 != 0)
            return nullptr;
        Json triples = Json::array();
        for (std::size_t first = 0; first < list.size(); first += 3)
            triples.push_back(Json::array({list[first], list[first + 1], list[first + 2]}));
        list = std::move(triples);
    }
    return list;
}

Json scalarFrom(const msgpack::object &object)
{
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
    case msgpack::type::BIN:
        return QString::fromUtf8(QByteArrayView(bytesOf(object))).toStdString();
    default:
        return nullptr;
    }
}

void addPacked(const msgpack::object &object, JsonBuilder &builder)
{
    if (object.type == msgpack::type::ARRAY) {
        for (const msgpack::object &item : std::span(object.via.array.ptr, object.via.array.size))
            addPacked(item, builder);
        builder.closeList(object.via.array.size);
    } else if (object.type != msgpack::type::MAP) {
        builder.add(scalarFrom(object));
    } else if (findMember(object, "nd") && findMember(object, "type") && findMember(object, "data")) {
        builder.add(fromNumpy(object));
    } else {
        for (const auto &[key, value] : membersOf(object)) {
            const Json name = scalarFrom(key);
            builder.addKey(name.is_string() ? name.get<std::string>() : toLine(name), 0);
            addPacked(value, builder);
        }
        if (const auto repeated = builder.closeObject(object.via.map.size))
            throw InputError(PHRASE("Files", "the key {0} is given twice in one object").with(quote(repeated->name)));
    }
}

} // namespace

Json parseMessagePack(std::string_view bytes)
{
    // Nothing can have more parts than the file has bytes, whatever its header claims.
    const std::size_t most = bytes.size();
    const msgpack::unpack_limit limits(most, std::min(most, mostKeys), most, most, most, deepestNesting);
    try {
        std::size_t end = 0;
        const auto packed
            = msgpack::unpack(std::to_address(bytes.begin()), bytes.size(), end, nullptr, nullptr, limits);
        if (end < bytes.size())
            throw InputError(PHRASE("Files", "expected one MessagePack value, but more begins at byte {0}").with(end));
        JsonBuilder builder;
        addPacked(*packed, builder);
        return std::move(builder.last());
    } catch (const msgpack::size_overflow &error) {
        throw InputError(PHRASE("Files", "not valid MessagePack, or past the limit of {0} levels: {1}")
                             .with(deepestNesting, error.what()));
    } catch (const msgpack::unpack_error &error) {
        throw InputError(PHRASE("Files", "not valid MessagePack: {0}").with(error.what()));
    }
}

} // namespace baize
