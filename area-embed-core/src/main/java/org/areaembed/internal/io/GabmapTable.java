package org.areaembed.internal.io;

import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import org.areaembed.internal.wording.Text;

/** Writes a square table of distances. Gabmap takes cells as they are, between tabs, and a line that begins with # for a comment. */
public final class GabmapTable {
    public static final String SMOOTHED =
            "# Smoothed: neighbors are alike by design, so these distances are no evidence that language follows geography.";

    /** Their table fills 3.6 GB. */
    private static final int MOST_SITES = 20_000;

    private GabmapTable() {}

    public static void write(
            Path file, List<String> names, boolean isSmoothed, BiFunction<Integer, Integer, String> cellAt) {
        if (names.size() > MOST_SITES) {
            throw new IllegalArgumentException("A file of all distances holds at most " + Text.whole(MOST_SITES)
                    + " areas, but there are " + Text.whole(names.size())
                    + ". Use fewer or larger areas, or export the vectors themselves.");
        }
        requirePlain(names);
        OutputFile.replaceLines(file, FileType.TABBED, out -> {
            out.write((isSmoothed ? SMOOTHED + "\n" : "") + "\t" + String.join("\t", names) + "\n");
            for (int one = 0; one < names.size(); one++) {
                out.write(names.get(one));
                for (int other = 0; other < names.size(); other++) {
                    out.write("\t" + cellAt.apply(one, other));
                }
                out.write("\n");
            }
        });
    }

    /** Refuses names that would need quotes. */
    public static void requirePlain(List<String> names) {
        for (String name : names) {
            if (!name.matches("[^#\\t\\r\\n][^\\t\\r\\n]*") || CsvOutput.isFormula(name)) {
                throw new IllegalArgumentException(
                        "Gabmap's table cannot quote the name " + Text.quote(name) + ". Give the areas other names.");
            }
        }
    }
}
