#include "innings.h"

namespace baize {

void startInnings(Rack &rack)
{
    rack.memory["run"] = 0;
}

void countInnings(const Rack &before, int points, Rack &after)
{
    if (!before.memory.contains("run"))
        return;
    const std::string innings = keyFor("innings", before.turn);
    after.memory[innings] = before.recall(innings) + (before.recall("run") == 0 ? 1 - before.recall("resumed") : 0);
    after.memory.erase("resumed");
    after.memory["run"] = points > 0 ? before.recall("run") + points : 0;
}

void endInning(Rack &rack)
{
    if (rack.memory.contains("run"))
        rack.memory["run"] = 0;
}

void resumeInning(Rack &rack)
{
    rack.memory["resumed"] = 1;
}

void noteInnings(const Rack &rack, Turn &turn)
{
    const Code average = rack.layout.preset->kind == TableKind::Carom ? Code::CaromAverage : Code::Average;
    for (const std::size_t player : {0U, 1U}) {
        const int scored = rack.points.at(player) - rack.rules.headStart.at(player);
        if (const int innings = rack.recall(keyFor("innings", player)); innings > 0)
            turn.notes.at(player).push_back({.code = average, .numbers = {scored, innings}});
    }
    if (rack.recall("run") > 0)
        turn.summary.push_back({.code = Code::RunOf, .numbers = {rack.recall("run")}});
}

} // namespace baize
