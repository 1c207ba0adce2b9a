#include "inside.h"

namespace baize::sdk {
namespace {

const Json &entryOf(const Review &review, const char *list, const char *name, std::size_t index)
{
    const Json &entries = dataOf(review).document[list];
    return entries[atEdge([&] { return readIndex(name, index, entries.size()); })];
}

} // namespace

std::optional<double> Review::rating(std::size_t player) const
{
    const Json &rating = entryOf(*this, "players", "player", player)["rating"];
    return rating.is_null() ? std::nullopt : std::optional(rating.get<double>());
}

std::size_t Review::shotCount() const
{
    return data().document["shots"].size();
}

std::size_t Review::player(std::size_t shot) const
{
    return entryOf(*this, "shots", "shot", shot)["player"];
}

double Review::chance(std::size_t shot) const
{
    return entryOf(*this, "shots", "shot", shot)["chance"];
}

bool Review::succeeded(std::size_t shot) const
{
    return entryOf(*this, "shots", "shot", shot)["success"];
}

std::string Review::verdict(std::size_t shot) const
{
    return entryOf(*this, "shots", "shot", shot)["verdict"];
}

std::string Review::toJson() const
{
    return toLine(data().document);
}

} // namespace baize::sdk
