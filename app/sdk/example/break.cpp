#include <baize/sdk.h>
#include <iostream>

int main()
{
    const auto rack = baize::sdk::Shot::rack("9-ball");
    const auto replay = simulate(rack.withStroke({.speed = 8, .direction = rack.aimAt("1")}));
    for (const auto &pot : replay.pots())
        std::cout << pot.ball << " drops in " << pot.feature << " at " << pot.time << " s\n";
    std::cout << replay.outcome().events.size() << " events\n";
}
