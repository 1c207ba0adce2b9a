#include "permissions.h"

#include "snapshot.h"
#include "stalemate.h"

namespace baize {

Permissions Snapshot::may(const Seat &seat) const
{
    const Game::Info info = game().info();
    const bool isCasual = setup().aids == Aids::Casual;
    const bool isDrill = rack().drill != nullptr;
    const bool hasOpponent = info.players == 2;
    const bool isInPlay = phase == Phase::Simulating;
    const bool hasUndo = isCasual && !isDrill; // every try of a drill counts
    const auto fixedGuide = setup().aids == Aids::Club ? Permissions::Guide::ShortLine : Permissions::Guide::None;
    const auto casualHint = isDrill ? Permissions::Hint::Demonstration : Permissions::Hint::LineUp;

    return {.undo = hasUndo && (history.canUndo() || isInPlay),
            .redo = hasUndo && history.canRedo(),
            .retry = hasUndo && (history.step().shotCount > 0 || isInPlay),
            .concede = hasOpponent && !rack().winner && seat != Seat(),
            .askForStalemate = !isInPlay && canRackAgain(setup(), standing()),
            .extendClock = isOnTheClock() && seat.holds(rack().turn) && !clock.hasExtended.at(rack().turn),
            .rearrange = info.isFreePlay,
            .changePhysics = !history.isAtStake(),
            .makeCasual = history.isAtStake() && seat.includes(Seat::people(setup())),
            .rematch = hasOpponent && phase == Phase::Over,
            .guide = isCasual ? Permissions::Guide::Any : fixedGuide,
            .hint = isCasual ? casualHint : Permissions::Hint::None,
            .analyse = !history.isAtStake(),
            .review = hasOpponent,
            .hearMisses = !hasOpponent};
}

} // namespace baize
