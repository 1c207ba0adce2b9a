"""A bot that plays 9-ball against the computer. It tries 2,000 strokes, and takes one that pots and leaves a near ball.

Usage: nine_ball_bot.py [LEVEL]
"""

import sys

import numpy as np
from numpy.typing import NDArray

import baize

TRIES = 2000
random = np.random.default_rng(1)


def best_stroke(shot: baize.Shot, target: str) -> NDArray[np.float64]:
    # Most tries are at the ball. The rest go anywhere, to find a way out of a snooker.
    edges = shot.aim_at(target, 80), shot.aim_at(target, -80)
    directions = np.where(random.random(TRIES) < 0.8, random.uniform(*edges, TRIES), random.uniform(0, 360, TRIES))
    level = np.zeros(TRIES)
    strokes = np.column_stack([random.uniform(1, 5, TRIES), directions, level, level, random.uniform(-0.4, 0.4, TRIES)])
    batch = baize.simulate_many(shot, strokes)

    cue = batch.ids.index(shot.cue_ball)
    is_fair = (batch.first_contact == batch.ids.index(target)) & batch.on_table[:, cue]
    numbers = np.array([int(ball) if ball.isdigit() else np.inf for ball in batch.ids])
    next_ball = np.where(batch.on_table, numbers, np.inf).argmin(axis=1)
    leave = np.linalg.norm(batch.positions[:, cue] - batch.positions[np.arange(TRIES), next_ball], axis=1)
    pots = batch.potted.any(axis=1)
    worth = 100 * is_fair + 10 * pots + np.where(pots, -abs(leave - 0.5), leave)
    best: NDArray[np.float64] = strokes[worth.argmax()]
    return best


game = baize.MatchEnv("9-ball", opponent=sys.argv[1] if len(sys.argv) > 1 else "club")
_, state = game.reset(seed=1)
is_over = is_cut_short = False
reward = 0.0
while not (is_over or is_cut_short):
    _, reward, is_over, is_cut_short, state = game.step(best_stroke(game.match.shot, state["balls_on"][0]))
    print(state["ruling"])
print("The bot wins." if reward > 0 else "The bot does not win.")
