"""Firth regression beside brglm2, on the Texas workload's 120 pairs. Rscript must be on the PATH."""
import numpy as np

from harness import WORK, data_folder, java, rscript, texas_job

job = texas_job(data_folder())
ours = java("FirthFits", *job, job[0].with_name("pairs.csv"), WORK)
output = rscript("firth_peer.R", WORK)
seconds, differences = np.loadtxt(output.splitlines()).T

theirs = seconds[int(ours["single_pair"])]
warm = np.median([ours[f"single{repeat}"] for repeat in range(1, 6)])
print(f"One fit, {ours['single_rows']:.0f} x 301: brglm2 {theirs:.2f} s; area-embed {warm:.3f} s, {theirs / warm:.1f}x "
      f"(the first in its JVM {ours['single0']:.3f} s, {theirs / ours['single0']:.1f}x)")
print(f"{len(seconds)} pairs: brglm2 {seconds.sum():.1f} s; area-embed {ours['all']:.1f} s, "
      f"{seconds.sum() / ours['all']:.1f}x, with {ours['iterations']:.1f} iterations a fit")
print(f"Largest difference: {differences.max():.1e} standard errors")
