"""ShareModel beside mgcv: accuracy on real data. Rscript must be on the PATH."""
import numpy as np

from harness import WORK, data_folder, java, rscript

SPLITS = range(3)


def mgcv(split, k):
    r2, millinats = map(float, rscript("shares_peer.R", WORK / f"{split}.csv", k).split())
    return {"r2": r2, "millinats": millinats}


def accuracy(data):
    ours = java("RealShares", data, WORK)
    for name, score in (("jodel", "r2"), ("harvard", "millinats")):
        for k in (20, 40, 60, 100) + ((150, 200) if name == "harvard" else ()):
            print(f"{name} {score}: mgcv with k = {k}", np.mean([mgcv(f"{name}{split}", k)[score] for split in SPLITS]))
        for label, suffix in (("space only", "_space"), ("with other words", "")):
            print(f"{name} {score}: area-embed, {label}", np.mean([ours[f"{name}{split}{suffix}_{score}"] for split in SPLITS]))
    print("harvard coverage", np.mean([ours[f"harvard{split}_coverage"] for split in SPLITS]))
    print(f"wenker: median AUC {ours['wenker_auc']:.3f} over {ours['wenker_pairs']:.0f} pairs")


accuracy(data_folder())
