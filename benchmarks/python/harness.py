"""Runs the Java side of a benchmark, and reads what it wrote."""
import os
import subprocess
import sys
import time
from pathlib import Path

import numpy as np

TARGET = Path(__file__).resolve().parent.parent / "target"
WORK = TARGET / "work"
VECTOR_API = "--add-modules=jdk.incubator.vector"


def data_folder():
    if len(sys.argv) != 2:
        sys.exit(f"usage: {sys.argv[0]} DATA_FOLDER")
    WORK.mkdir(parents=True, exist_ok=True)
    return Path(sys.argv[1])


def java(main, *arguments, flags=()):
    """Returns the measurements that the class prints, and as "wall" the seconds of the whole process."""
    program = Path(os.environ["JAVA_HOME"], "bin", "java") if "JAVA_HOME" in os.environ else "java"
    target = TARGET.parent / "integrations" / "target" if main.startswith("integrations.") else TARGET
    classpath = f"{target / 'classes'}{os.pathsep}{(target / 'classpath.txt').read_text()}"
    command = [program, *flags, "-cp", classpath, f"org.areaembed.benchmarks.{main}", *arguments]
    start = time.perf_counter()
    output = subprocess.run([str(part) for part in command], check=True, stdout=subprocess.PIPE, text=True).stdout
    measured = {name: float(value) for name, value in (line.split("\t") for line in output.splitlines())}
    return {**measured, "wall": time.perf_counter() - start}


def rscript(script, *arguments, threads=None):
    """Returns what an R script beside this file prints."""
    # These two would hold OpenBLAS to a slower kernel than it chooses for itself.
    environment = {name: value for name, value in os.environ.items() if name not in ("OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE")}
    if threads:
        environment["OPENBLAS_NUM_THREADS"] = str(threads)
    command = ["Rscript", Path(__file__).with_name(script), *map(str, arguments)]
    return subprocess.run(command, env=environment, check=True, stdout=subprocess.PIPE, text=True).stdout


def read_vectors(matrix):
    names = (WORK / f"{matrix}.txt").read_text(encoding="utf-8").splitlines()
    return dict(zip(names, np.fromfile(WORK / f"{matrix}.f32", ">f4").astype("f4").reshape(len(names), -1)))


def texas_job(data, posts=2_300_000, dated=False):
    """The posts file, the boundary file and its id property. The posts are written on first use."""
    folder = WORK / f"texas-{posts}"
    if not (folder / "truth.csv").exists():
        script = Path(__file__).with_name("texas_workload.py")
        subprocess.run([sys.executable, script, data / "texas-precincts", folder, str(posts)], check=True)
    file = with_dates(folder / "posts.csv") if dated else folder / "posts.csv"
    return file, data / "texas-precincts" / "precincts.geojson.gz", "GEOID"


def with_dates(posts):
    """A copy of the posts, each with a random time of 2015. They are in no order of time, which is the slower case."""
    dated = posts.with_name("dated.csv")
    if not dated.exists():
        header, *rows = posts.read_text(encoding="utf-8").splitlines()
        times = np.datetime64("2015-01-01T00:00:00") + np.random.default_rng(1).integers(0, 365 * 86_400, len(rows))
        lines = (f"{row},{when}Z\n" for row, when in zip(rows, times.astype(str)))
        dated.write_text(f"{header},created_at\n" + "".join(lines), encoding="utf-8")
    return dated


def describe(measured):
    return ", ".join(f"{name} {value:,.1f}" for name, value in measured.items())
