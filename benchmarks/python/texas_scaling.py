"""The whole job with the Texas workload's posts, and with ten times as many."""
from harness import WORK, data_folder, describe, java, texas_job

data = data_folder()
small = java("WholeJob", *texas_job(data), WORK, flags=("-Xmx1500m",))
print("2.3 million posts, 1.5 GB heap:", describe(small), flush=True)
large = java("WholeJob", *texas_job(data, 23_000_000), WORK, flags=("-Xmx6g",))
print("23 million posts, 6 GB heap:", describe(large))
print("Growth:", describe({name: large[name] / small[name] for name in ("wall", "count", "train", "cells", "corpus_mb")}))
