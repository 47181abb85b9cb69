package org.areaembed.benchmarks.speed;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/**
 * Another program that does a job's work. It runs after the job, and only once for all the jobs that name it.
 *
 * @param key the measurement that holds its seconds; those that begin with the key and a colon are printed as notes
 */
record Peer(String name, String key, Function<Workload, List<Object>> command) {
    /** A script of benchmarks/peers, which gets the workload's folder, posts, boundaries and id property. */
    static Peer script(String name, String file, String key) {
        String interpreter = file.endsWith(".py") ? "python" : file.endsWith(".R") ? "Rscript" : "bash";
        return new Peer(
                name,
                key,
                workload -> List.of(
                        interpreter,
                        Path.of("benchmarks", "peers", file),
                        workload.folder,
                        workload.postsFile(),
                        workload.areasFile(),
                        workload.idProperty()));
    }

    /** This library as it was first released. */
    static Peer released(String key) {
        return new Peer(
                "The first release",
                key,
                workload -> List.of(
                        "bash",
                        "benchmarks/peers/released.sh",
                        key,
                        workload.postsFile(),
                        workload.areasFile(),
                        workload.idProperty()));
    }
}
