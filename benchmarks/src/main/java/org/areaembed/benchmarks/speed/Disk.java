package org.areaembed.benchmarks.speed;

import java.io.IOException;
import java.io.UncheckedIOException;

/** Lets a lambda use files. */
@FunctionalInterface
interface Disk {
    void use() throws IOException;

    static void run(Disk work) {
        try {
            work.use();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
