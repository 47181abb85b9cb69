"""ShareModel beside mgcv: accuracy on real data, speed on the Texas workload, and growth. Rscript must be on the PATH."""
import numpy as np

from harness import WORK, data_folder, java, rscript, texas_job

SPLITS = range(3)


def mgcv(split, method, k, *most):
    seconds, r2, millinats = map(float, rscript("shares_peer.R", WORK / f"{split}.csv", method, k, *most, threads=1).split())
    return {"seconds": seconds, "r2": r2, "millinats": millinats}


def accuracy(data):
    ours = java("RealShares", data, WORK)
    for name, score in (("jodel", "r2"), ("harvard", "millinats")):
        for k in (20, 40, 60, 100) + ((150, 200) if name == "harvard" else ()):
            print(f"{name} {score}: mgcv with k = {k}", np.mean([mgcv(f"{name}{split}", "gam", k)[score] for split in SPLITS]))
        for label, suffix in (("space only", "_space"), ("with other words", "")):
            print(f"{name} {score}: area-embed, {label}", np.mean([ours[f"{name}{split}{suffix}_{score}"] for split in SPLITS]))
    print("harvard coverage", np.mean([ours[f"harvard{split}_coverage"] for split in SPLITS]))
    print(f"wenker: median AUC {ours['wenker_auc']:.3f} over {ours['wenker_pairs']:.0f} pairs")


def speed(data):
    job = texas_job(data)
    ours = java("ShareSpeed", *job, job[0].with_name("pairs.csv"), WORK / "texas.csv")
    bam = mgcv("texas", "bam", 150)
    print(f"120 pairs: bam {bam['seconds']:.1f} s, {bam['millinats']:.2f} millinats; area-embed {ours['all']:.1f} s, "
          f"{bam['seconds'] / ours['all']:.1f}x, {ours['millinats']:.2f} millinats")
    print(f"One pair: gam {mgcv('texas', 'gam', 150, 1)['seconds']:.1f} s; bam {mgcv('texas', 'bam', 150, 1)['seconds']:.1f} s; "
          f"area-embed, the first in its JVM, {ours['single']:.1f} s")
    for areas in (8_000, 80_000):
        grid = java("ShareSpeed", areas, flags=["-Xmx2g"])
        print(f"{grid['areas']:,.0f} areas in a 2 GB heap: {grid['first']:.2f} s, and again {grid['warm']:.2f} s")


if __name__ == "__main__":
    speed(data_folder())
    accuracy(data_folder())
