#include "innings.h"

namespace baize {

void startInnings(Rack &rack)
{
    rack.memory[Memo::Run] = 0;
}

void countInnings(const Rack &before, int points, Rack &after)
{
    if (!before.memory.contains(Memo::Run))
        return;
    const Memo innings = inningsOf(before.turn);
    after.memory[innings]
        = before.recall(innings) + (before.recall(Memo::Run) == 0 ? 1 - before.recall(Memo::Resumed) : 0);
    after.memory.erase(Memo::Resumed);
    after.memory[Memo::Run] = points > 0 ? before.recall(Memo::Run) + points : 0;
}

void endInning(Rack &rack)
{
    if (rack.memory.contains(Memo::Run))
        rack.memory[Memo::Run] = 0;
}

void resumeInning(Rack &rack)
{
    rack.memory[Memo::Resumed] = 1;
}

void noteInnings(const Rack &rack, Turn &turn)
{
    const Code average = rack.layout.preset->kind == TableKind::Carom ? Code::CaromAverage : Code::Average;
    for (const std::size_t player : {0U, 1U}) {
        const int scored = rack.points.at(player) - rack.rules.headStart.at(player);
        if (const int innings = rack.recall(inningsOf(player)); innings > 0)
            turn.notes.at(player).push_back({.code = average, .numbers = {scored, innings}});
    }
    if (rack.recall(Memo::Run) > 0)
        turn.summary.push_back({.code = Code::RunOf, .numbers = {rack.recall(Memo::Run)}});
}

} // namespace baize
