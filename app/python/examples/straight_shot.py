"""How a straight shot gets harder with distance, for a player whose aim strays by a fifth of a degree."""

import numpy as np

import baize

TRIES = 20_000
AIM_ERROR = 0.2  # degrees, as a standard deviation

random = np.random.default_rng(1)
pocket = baize.rack().pockets["foot-left"]
back = np.array([-np.cos(np.radians(25)), -np.sin(np.radians(25))])

print("Distance  Potted")
for distance in (0.5, 1.0, 1.5, 2.0, 2.5):
    # The object ball lies halfway from the cue ball to the pocket, which is the hardest place for it.
    shot = baize.Shot({"cue": pocket + distance * back, "1": pocket + distance / 2 * back})
    strokes = np.tile([1.5, shot.aim_to_pot("1", "foot-left"), 0, 0, 0], (TRIES, 1))
    strokes[:, 1] += random.normal(0, AIM_ERROR, TRIES)
    batch = baize.simulate_many(shot, strokes)
    potted = batch.pockets[:, batch.ids.index("1")] == batch.pocket_ids.index("foot-left")
    print(f"{distance:6.1f} m  {potted.mean():6.1%}")
