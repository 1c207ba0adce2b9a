#include "game.h"

#include "game_list.h"

#include <baize/physics/profile.h>

namespace baize {

std::span<const Game *const> allGames()
{
    static const std::vector<const Game *> all = [] {
        std::vector<const Game *> found = games::list();
        std::ranges::sort(found, {}, [](const Game *game) { return game->info().rank; });
        return found;
    }();
    return all;
}

const Game *findGame(std::string_view id)
{
    const auto all = allGames();
    const auto found = std::ranges::find_if(all, [&](const Game *game) { return isSameName(game->info().id, id); });
    return found == all.end() ? nullptr : *found;
}

Rack afterShot(const Rack &rack, const ShotRecord &shot)
{
    Rack next = rack;
    next.layout = shot.after;
    next.isBreak = false;
    next.hand = Hand::None;
    return next;
}

} // namespace baize
