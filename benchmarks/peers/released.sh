#!/usr/bin/env bash
# Builds the first release from the repository's history, and runs one of its analyses. Arguments as for Released.java.
set -euo pipefail
old=benchmarks/target/released
if [ ! -f $old/benchmarks/target/classpath.txt ]; then
  mkdir -p $old
  git archive 8399e3a | tar -x -C $old
  mvn -q -f $old/pom.xml package -DskipTests >&2
fi
java -cp "$(cat $old/benchmarks/target/classpath.txt)" benchmarks/peers/Released.java "$@"
