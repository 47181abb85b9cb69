#!/usr/bin/env bash
# Counts on Spark, with two executors of one core each. Arguments: work folder, posts, boundaries, id property.
set -euo pipefail
export SPARK_HOME=$PWD/integrations/area-embed-spark/target/spark-home SPARK_SCALA_VERSION=2.13 SPARK_LOCAL_IP=127.0.0.1 SPARK_LOCAL_HOSTNAME=localhost
target=$PWD/benchmarks/integrations/target
java -Xmx6g --add-opens=java.base/{sun.nio.ch,java.nio,java.lang.invoke}=ALL-UNNAMED -cp "$target/classes:$(cat "$target/classpath.txt")" \
  org.areaembed.benchmarks.integrations.SparkCounting "${@:2}"
