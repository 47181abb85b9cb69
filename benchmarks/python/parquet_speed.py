"""Counting the Texas workload from Parquet, as pandas writes it by default, beside counting it from CSV."""
from statistics import median

import pandas as pd

from harness import WORK, data_folder, java, texas_job

csv, areas, id_property = texas_job(data_folder())
parquet = WORK / "texas.parquet"
pd.read_csv(csv, keep_default_na=False, float_precision="round_trip").to_parquet(parquet)

runs = {csv: [], parquet: []}
for _ in range(5):
    for posts, measured in runs.items():
        measured.append({**java("Counting", posts, areas, id_property), **java("Reading", posts, flags=["-Xmx64m"])})
assert len({(run["tokens"], run["cells"], run["rows"]) for measured in runs.values() for run in measured}) == 1

print("| Format | File | Reading, placing and counting | Reading alone, in a heap of 64 MB |\n|---|---|---|---|")
for name, (posts, measured) in zip(["CSV", "Parquet"], runs.items()):
    counting, reading = (median(run[stage] for run in measured) for stage in ["posts", "reading"])
    print(f"| {name} | {posts.stat().st_size / 1e6:.0f} MB | {counting:.1f} s | {reading:.1f} s |")
