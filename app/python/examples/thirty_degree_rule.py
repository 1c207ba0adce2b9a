"""The 30° rule: from a quarter-ball to a three-quarter-ball hit, a rolling cue ball is turned by about 30°.

Usage: thirty_degree_rule.py [PLOT.png]
"""

import sys

import matplotlib.pyplot as plt
import numpy as np

import baize

table = baize.Shot({"cue": (0.3, 0.635), "1": (1.27, 0.635)})


def deflection(cut: float) -> float:
    """Between the cue ball's line before the hit and its line once it rolls again."""
    replay = baize.simulate(table.with_stroke(speed=1, direction=table.aim_at("1", cut), height=0.4))
    hit = replay.events("ball_ball")[0]
    rolling = replay.events("transition", ball="cue", after=hit.time)[0]
    before, after = hit.before["cue"].velocity, rolling.after["cue"].velocity
    return float(abs(np.degrees(np.arctan2(after[1], after[0]) - np.arctan2(before[1], before[0]))))


cuts = np.arange(2, 86, 2)
angles = [deflection(cut) for cut in cuts]
print(f"A half-ball hit turns the cue ball by {deflection(30):.1f}°.")

# Ideal balls part at a right angle, and the cue ball then rolls off at 5/7 of that velocity plus 2/7 of its old one.
sine, cosine = np.sin(np.radians(cuts)), np.cos(np.radians(cuts))
plt.plot(cuts, np.degrees(np.arctan(sine * cosine / (sine**2 + 2 / 5))), label="Ideal balls")
plt.plot(cuts, angles, ".", label="Baize")
plt.axvspan(14.5, 48.6, alpha=0.1, label="Three-quarter to quarter ball")
plt.xlabel("Cut (°)")
plt.ylabel("Cue ball's deflection (°)")
plt.legend()
plt.savefig(sys.argv[1] if len(sys.argv) > 1 else "thirty-degree-rule.png")
