"""Teaches a small neural network to pot the last ball of a rack of 9-ball, by trial and error, with NumPy alone.

Usage: learn_to_pot.py [PLOT.png [ROUNDS]]
"""

import sys

import matplotlib.pyplot as plt
import numpy as np
from numpy.typing import NDArray

import baize

Array = NDArray[np.float64]
ROUNDS = int(sys.argv[2]) if len(sys.argv) > 2 else 600
TABLES, TESTS = 512, 128  # on the first 128 tables the policy does not explore, so they show what it has learnt
HIDDEN, RATE, SPREAD = 64, 0.01, 0.2
CORNER = np.array([2.54, 1.27])
random = np.random.default_rng(1)

# The 9 lies near a corner, and the cue ball somewhere behind it. An episode is one shot, and a pot wins it.
nines = CORNER - random.uniform(0.15, 0.55, (2000, 2))
positions = [{"9": nine, "cue": nine - random.uniform(0.1, 0.6, 2)} for nine in nines]
envs = baize.MatchVectorEnv(TABLES, "9-ball", opponent=None, position=positions, max_steps=1, autoreset_mode="SameStep")
observations = envs.reset(seed=1)[0]

# The policy turns the two balls' places into how far to aim from the 9's centre, in radii, and adds noise to explore.
weights = [random.normal(0, 1, (5, HIDDEN)), np.zeros(HIDDEN)]
means, squares = [0 * each for each in weights], [0 * each for each in weights]
shares = []
for done in range(1, ROUNDS + 1):
    cue, nine = (observations[:, 6 * envs.ids.index(ball):][:, :2].astype(float) for ball in ("cue", "9"))
    line = nine - cue
    inputs = np.column_stack([(line - 0.35) / 0.15, (CORNER - nine - 0.35) / 0.12, np.ones(TABLES)]) / 2
    hidden = np.tanh(inputs @ weights[0])
    noise = random.normal(0, 1, TABLES) * (np.arange(TABLES) >= TESTS)
    offset = 0.0286 * (hidden @ weights[1] + SPREAD * noise)

    actions = np.zeros((TABLES, 5))
    actions[:, 0] = -0.7  # 1.6 m/s
    actions[:, 1] = (np.arctan2(line[:, 1], line[:, 0]) + np.arctan(offset / np.hypot(*line.T))) / np.pi
    observations, rewards = envs.step(actions)[:2]
    shares.append(100 * rewards[:TESTS].clip(0).mean())

    # REINFORCE moves the aim towards the noise that did better than the rest, and Adam sets the size of each move.
    push: Array = (rewards - rewards[TESTS:].mean()) * noise
    slopes = [inputs.T @ (np.outer(push, weights[1]) * (1 - hidden**2)), hidden.T @ push]
    for weight, slope, mean, square in zip(weights, slopes, means, squares):
        mean += 0.1 * (slope - mean)
        square += 0.01 * (slope**2 - square)
        weight += RATE * (1 - done / ROUNDS) * mean / (np.sqrt(square / (1 - 0.99**done)) + 1e-8)

print(f"It potted {shares[0]:.0f}% of its shots at first, and {np.mean(shares[-10:]):.0f}% at the end.")
plt.plot(TABLES * np.arange(1, ROUNDS + 1), shares)
plt.xlabel("Shots played")
plt.ylabel("Shots potted (%)")
plt.ylim(0, 100)
plt.savefig(sys.argv[1] if len(sys.argv) > 1 else "learn-to-pot.png")
