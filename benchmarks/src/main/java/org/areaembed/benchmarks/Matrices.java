package org.areaembed.benchmarks;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/** Writes named vectors for NumPy: the names one a line, and the numbers as big-endian floats. */
public final class Matrices {
    private Matrices() {}

    public static void write(Path folder, String matrix, List<String> names, Function<String, float[]> vectorOf)
            throws IOException {
        Files.write(folder.resolve(matrix + ".txt"), names);
        try (DataOutputStream out = new DataOutputStream(
                new BufferedOutputStream(Files.newOutputStream(folder.resolve(matrix + ".f32"))))) {
            for (String name : names) {
                for (float value : vectorOf.apply(name)) {
                    out.writeFloat(value);
                }
            }
        }
    }
}
