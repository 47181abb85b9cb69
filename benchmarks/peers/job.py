"""What the benchmark tells a peer, and how the peer answers."""
import sys
import time
from pathlib import Path
from statistics import median

import numpy as np

FOLDER, POSTS, AREAS = map(Path, sys.argv[1:4])
ID_PROPERTY = sys.argv[4]


def report(name, value):
    print(f"{name}\t{value}", flush=True)


def timed(work, name="seconds"):
    """Reports the median of as many calls as fit into about five seconds, and returns the last result."""
    times = []
    while sum(times) < 5 and len(times) < 9:
        start = time.perf_counter()
        result = work()
        times.append(time.perf_counter() - start)
    report(name, median(times))
    return result


def names_of(matrix):
    return (FOLDER / f"{matrix}.txt").read_text(encoding="utf-8").splitlines()


def rows_of(matrix):
    return np.fromfile(FOLDER / f"{matrix}.f32", ">f4").astype("f4").reshape(len(names_of(matrix)), -1)
