"""Runs the Java side of a check of quality, and reads what it wrote."""
import os
import subprocess
import sys
import time
from pathlib import Path

import numpy as np

TARGET = Path(__file__).resolve().parent.parent / "target"
WORK = TARGET / "work"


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


def rscript(script, *arguments):
    """Returns what an R script beside this file prints."""
    command = ["Rscript", Path(__file__).with_name(script), *map(str, arguments)]
    return subprocess.run(command, env={**os.environ, "OPENBLAS_NUM_THREADS": "1"}, check=True, stdout=subprocess.PIPE, text=True).stdout


def read_vectors(matrix):
    names = (WORK / f"{matrix}.txt").read_text(encoding="utf-8").splitlines()
    return dict(zip(names, np.fromfile(WORK / f"{matrix}.f32", ">f4").astype("f4").reshape(len(names), -1)))


def texas_job(data):
    """The posts file, the boundary file and its id property. The posts are written on first use."""
    folder = WORK / "texas"
    if not (folder / "truth.csv").exists():
        subprocess.run([sys.executable, Path(__file__).with_name("texas_workload.py"), data / "texas-precincts", folder], check=True)
    return folder / "posts.csv", data / "texas-precincts" / "precincts.geojson.gz", "GEOID"
