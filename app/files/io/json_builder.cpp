#include "json_builder.h"

#include "core/node.h"

namespace baize {

void JsonBuilder::clear()
{
    m_values.clear();
    m_keys.clear();
}

void JsonBuilder::closeList(std::size_t count)
{
    const auto items = std::span(m_values).last(count);
    Json::array_t list(std::move_iterator(items.begin()), std::move_iterator(items.end()));
    m_values.resize(m_values.size() - count);
    m_values.emplace_back(std::move(list));
}

const JsonBuilder::Key *JsonBuilder::repeatAmong(std::span<const Key> keys)
{
    constexpr std::size_t few = 8; // for which sorting costs more than it saves

    if (keys.size() <= few) {
        for (auto key = keys.begin(); key != keys.end(); ++key) {
            if (std::ranges::find(keys.begin(), key, key->name, &Key::name) != key)
                return &*key;
        }
        return nullptr;
    }
    m_sorted.clear();
    for (const Key &key : keys)
        m_sorted.push_back(&key);
    std::ranges::sort(m_sorted, {}, [](const Key *key) { return std::tie(key->name, key->place); });
    const auto first = std::ranges::adjacent_find(m_sorted, {}, &Key::name);
    return first == m_sorted.end() ? nullptr : *std::next(first);
}

std::optional<JsonBuilder::Key> JsonBuilder::closeObject(std::size_t count)
{
    if (count > mostKeys)
        throw InputError(PHRASE("Files", "an object has more than the limit of {0} keys").with(mostKeys));
    const auto keys = std::span(m_keys).last(count);
    if (const Key *repeat = repeatAmong(keys))
        return *repeat;

    // The members are a vector underneath. Its own emplace() would search it for each key, and copy it to grow.
    Json object = Json::object();
    auto &members = object.get_ref<Json::object_t &>();
    members.reserve(count);
    for (Json &value : std::span(m_values).last(count))
        members.emplace_back(std::move(keys[members.size()].name), std::move(value));
    m_keys.resize(m_keys.size() - count);
    m_values.resize(m_values.size() - count);
    m_values.push_back(std::move(object));
    return std::nullopt;
}

void refuseRepeatedKey(std::string_view key, std::size_t line)
{
    throw InputError(PHRASE("Files", "the key {0} is given twice in one object, the second time on line {1}")
                         .with(quote(key), line));
}

} // namespace baize
