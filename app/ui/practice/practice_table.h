#pragma once

#include "core/random.h"
#include "ui/settings/physics_settings.h"
#include "ui/stroke/aim.h"

namespace baize::ui {

/// Sets the practice table up: with a rack, or with a shot from a file or the inspector.
class PracticeTable : public QObject {
    Q_OBJECT

public:
    PracticeTable(MatchController &match, TableState &table, Aim &aim, const PhysicsSettings &physics, Notices &notices,
                  std::uint64_t seed);

    /// What the game opens on: a rack of fifteen, ready to break.
    [[nodiscard]] static MatchHistory firstRack(std::uint64_t seed, PocketSize pockets = {},
                                                Racking racking = usualRacking);

    /// Racks the balls of that game, to be played with no rules.
    void rackUp(const Game &game, const TablePreset &table);

    /// Sets up the last kind of rack again on the present table, as a step that can be undone.
    void rackAgain();

    /// Sets a shot up with its stroke ready, under its own physics if its plugins are installed.
    void setUp(const ShotSetup &shot);
    /// Sets a shot up and then plays it, if anything would move.
    void play(const ShotSetup &shot);
    /// Sets up a shot that was simulated already, and plays that outcome.
    void adopt(PlayedShot played);

private:
    void act(const Action &action);

    MatchController &m_match;
    TableState &m_table;
    Aim &m_aim;
    const PhysicsSettings &m_physics;
    Notices &m_notices;
    Random m_seeds;
    const Game *m_racked = &usualGameOn(TableKind::Pool);
};

} // namespace baize::ui
