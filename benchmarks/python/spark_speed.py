"""Counting on Spark beside one machine, which must give the same corpus and vectors. Build with -Pintegrations."""
import os

from harness import TARGET, data_folder, java, texas_job

os.environ.update(SPARK_HOME=str(TARGET.parent.parent / "integrations/area-embed-spark/target/spark-home"),
                  SPARK_SCALA_VERSION="2.13", SPARK_LOCAL_IP="127.0.0.1", SPARK_LOCAL_HOSTNAME="localhost")
OPENS = [f"--add-opens=java.base/{package}=ALL-UNNAMED" for package in ("sun.nio.ch", "java.nio", "java.lang.invoke")]
CORES = 2

data = data_folder()
for posts, heap, distinct, partitions in [(2_300_000, "2g", False, [128, 16]), (2_300_000, "2g", True, [32]),
                                          (23_000_000, "6g", False, [128])]:
    alone = None
    for megabytes in [0, *partitions]:
        run = java("integrations.SparkCounting", *texas_job(data, posts), megabytes, distinct,
                   flags=[f"-Xmx{heap}", *OPENS])
        alone = alone or run
        assert (run["corpus"], run["vectors"]) == (alone["corpus"], alone["vectors"]), "Spark counted differently"
        print(f"{posts:,} posts{', no duplicates' * distinct}, "
              + (f"Spark with {megabytes} MB partitions and a driver of {heap}" if megabytes else "one machine")
              + f": {run['posts'] / run['seconds'] / CORES:,.0f} posts a second per core; "
              + ", ".join(f"{name} {run[name]:,.0f}" for name in ("seconds", "task seconds", "shuffle MB", "live MB") if name in run),
              flush=True)
