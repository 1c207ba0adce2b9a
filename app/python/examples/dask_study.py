"""Spreads a study over a Dask cluster: how often does a 9-ball break pot a ball, at each speed?

Usage: dask_study.py [SCHEDULER]. With no scheduler's address, it starts two workers on this machine.
"""

import sys

import numpy as np
from distributed import Client

import baize

SPEEDS = (4, 6, 8, 10)  # of the cue, in m/s
RACKS = 20
BREAKS = 100  # on each rack


def play(rack: baize.Shot, speed: float, seed: int) -> baize.Batch:
    strokes = np.tile([speed, rack.aim_at("1"), 0, 0, 0], (BREAKS, 1))
    strokes[:, 1] += np.random.default_rng(seed).normal(0, 0.3, BREAKS)
    return baize.simulate_many(rack, strokes, threads=1)  # Dask has a task on each core already


if __name__ == "__main__":
    racks = [baize.rack("9-ball", seed) for seed in range(RACKS)]
    local = {"n_workers": 2, "threads_per_worker": 1, "dashboard_address": None}
    with Client(sys.argv[1]) if len(sys.argv) > 1 else Client(**local) as client:
        jobs = {speed: client.map(play, racks, [speed] * RACKS, range(RACKS)) for speed in SPEEDS}
        for speed, futures in jobs.items():
            pots = np.concatenate([batch.potted[:, 1:].any(axis=1) for batch in client.gather(futures)])
            print(f"{speed:2} m/s: {pots.mean():.1%} of {len(pots)} breaks pot a ball")
