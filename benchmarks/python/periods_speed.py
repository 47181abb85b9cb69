"""Counting twelve months of the Texas workload in one pass, beside counting it as one corpus."""
from statistics import median

from harness import data_folder, java, texas_job

RUNS, MOST = 5, 1.5

job = texas_job(data_folder(), dated=True)
runs = [{kind: java("PeriodCounting", *job, kind) for kind in ("whole", "months")} for _ in range(RUNS)]
assert all(run["months"]["corpora"] == 12 and run["months"]["tokens"] == run["whole"]["tokens"] for run in runs)
seconds = {kind: median(run[kind]["posts"] for run in runs) for kind in ("whole", "months")}
for kind, taken in seconds.items():
    print(f"{kind}: {taken:.1f} s, {runs[0][kind]['megabytes']:,.0f} MB")
ratio = seconds["months"] / seconds["whole"]
print(f"Twelve periods take {ratio:.2f} times as long as one corpus")
assert ratio <= MOST, f"the aim is at most {MOST}"
