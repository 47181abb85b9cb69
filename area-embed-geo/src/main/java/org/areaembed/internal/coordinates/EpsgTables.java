package org.areaembed.internal.coordinates;

import static java.util.Objects.requireNonNull;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.function.Predicate;
import org.areaembed.internal.io.InputFile;

/** Searches the jar's extracts of the EPSG dataset. A file needs one row of each, so none is kept in memory. */
final class EpsgTables {
    private EpsgTables() {}

    static Optional<String[]> find(String table, Predicate<String[]> isWanted) {
        try (BufferedReader rows = InputFile.open(
                table, requireNonNull(EpsgTables.class.getResourceAsStream(table)), StandardCharsets.UTF_8)) {
            return rows.lines()
                    .filter(line -> !line.startsWith("#"))
                    .map(line -> line.split("\t", -1))
                    .filter(isWanted)
                    .findFirst();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
