"""Firth regression beside brglm2, on the Texas workload's 120 pairs. Rscript must be on the PATH."""
import os
import subprocess
from pathlib import Path

import numpy as np

from harness import WORK, data_folder, java, texas_job

job = texas_job(data_folder())
ours = java("FirthFits", *job, job[0].with_name("pairs.csv"), WORK)
# These two would hold OpenBLAS to a slower kernel than it chooses for itself.
environment = {name: value for name, value in os.environ.items() if name not in ("OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE")}
output = subprocess.run(["Rscript", Path(__file__).with_name("firth_peer.R"), WORK], env=environment, check=True,
                        stdout=subprocess.PIPE, text=True).stdout
seconds, differences = np.loadtxt(output.splitlines()).T

theirs = seconds[int(ours["single_pair"])]
warm = np.median([ours[f"single{repeat}"] for repeat in range(1, 6)])
print(f"One fit, {ours['single_rows']:.0f} x 301: brglm2 {theirs:.2f} s; area-embed {warm:.3f} s, {theirs / warm:.1f}x "
      f"(the first in its JVM {ours['single0']:.3f} s, {theirs / ours['single0']:.1f}x)")
print(f"{len(seconds)} pairs: brglm2 {seconds.sum():.1f} s; area-embed {ours['all']:.1f} s, "
      f"{seconds.sum() / ours['all']:.1f}x, with {ours['iterations']:.1f} iterations a fit")
print(f"Largest difference: {differences.max():.1e} standard errors")
