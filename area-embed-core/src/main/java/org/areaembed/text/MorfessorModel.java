package org.areaembed.text;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.areaembed.internal.format.BinaryReader;
import org.areaembed.internal.format.BinaryWriter;
import org.areaembed.internal.format.Hashes;
import org.areaembed.internal.format.SavedFile;
import org.areaembed.internal.tokens.Characters;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Provenance;
import org.areaembed.result.Result;
import org.areaembed.result.Table;

/** A lexicon of morphs, which segments any word. Immutable and safe to share between threads. */
public final class MorfessorModel implements Result, Serializable {
    private static final long serialVersionUID = 1;

    private final SortedMap<String, Integer> counts;
    private final List<Double> costs;
    private final Map<String, Double> surprises = new HashMap<>();
    private final double unknownLetter;
    private final int longest;
    private final Provenance provenance;

    MorfessorModel(SortedMap<String, Integer> counts, List<Double> costs, Provenance provenance) {
        this.provenance = provenance;
        this.counts = Collections.unmodifiableSortedMap(counts);
        this.costs = List.copyOf(costs);
        double total =
                counts.values().stream().mapToDouble(Integer::doubleValue).sum();
        counts.forEach((morph, count) -> surprises.put(morph, StrictMath.log(total / count)));
        unknownLetter = StrictMath.log(total + 1) + 5;
        longest = counts.keySet().stream().mapToInt(String::length).max().orElse(1);
    }

    /**
     * {@return the model in a file}
     *
     * @param file written by {@link #save}
     * @throws org.areaembed.AreaEmbedException if it cannot be read, is damaged, or holds something else
     */
    public static MorfessorModel load(Path file) {
        return SavedFile.read(file, SavedFile.Kind.MORFESSOR_MODEL, (in, version) -> {
            List<String> morphs = in.getStrings();
            int[] uses = in.getInts();
            BinaryReader.require(
                    uses.length == morphs.size() && Arrays.stream(uses).allMatch(count -> count > 0),
                    "its counts do not fit its morphs");
            SortedMap<String, Integer> counts = new TreeMap<>();
            IntStream.range(0, uses.length).forEach(morph -> counts.put(morphs.get(morph), uses[morph]));
            Provenance unknown = new Provenance("Morfessor(seed unknown)", "unknown", "none", "");
            return new MorfessorModel(
                    counts, Arrays.stream(in.getDoubles()).boxed().toList(), unknown);
        });
    }

    /**
     * Writes the model in the library's binary format, for {@link #load}.
     *
     * @param file replaced if it exists
     * @throws IllegalArgumentException if the file's extension is that of another format
     * @throws org.areaembed.AreaEmbedException if it cannot be written
     */
    public void save(Path file) {
        SavedFile.write(file, SavedFile.Kind.MORFESSOR_MODEL, this::writeTo);
    }

    /**
     * {@return the most probable morphs, which always join back to the word} Letters that no morph covers stay together.
     *
     * @param word spelled as the training words were
     */
    public List<String> segment(String word) {
        int[] cuts = Characters.boundaries(word);
        double[] least = new double[cuts.length];
        int[] previous = new int[cuts.length];
        for (int end = 1; end < cuts.length; end++) {
            least[end] = least[end - 1] + unknownLetter;
            previous[end] = ~(previous[end - 1] < 0 ? ~previous[end - 1] : end - 1);
            for (int start = end - 1; start >= 0 && cuts[end] - cuts[start] <= longest; start--) {
                Double surprise = surprises.get(word.substring(cuts[start], cuts[end]));
                if (surprise != null && least[start] + surprise < least[end]) {
                    least[end] = least[start] + surprise;
                    previous[end] = start;
                }
            }
        }
        Deque<String> morphs = new ArrayDeque<>();
        for (int end = cuts.length - 1; end > 0; ) {
            // The bits of an unknown stretch's start are flipped.
            int start = previous[end] < 0 ? ~previous[end] : previous[end];
            morphs.push(word.substring(cuts[start], cuts[end]));
            end = start;
        }
        return List.copyOf(morphs);
    }

    /** {@return each morph in sorted order, with how often the training words use it} */
    public Map<String, Integer> morphs() {
        return counts;
    }

    /** {@return the cost in nats before training, and after each pass} */
    public List<Double> costs() {
        return costs;
    }

    /** {@return a row for each morph, in sorted order, with the columns {@code morph} and {@code uses}} */
    @Override
    public Table toTable() {
        return Table.of(counts.entrySet())
                .text("morph", Map.Entry::getKey)
                .whole("uses", Map.Entry::getValue)
                .build();
    }

    /** A saved file does not hold it, so that of a loaded model names only the method. */
    @Override
    public Provenance provenance() {
        return provenance;
    }

    @Override
    public String toString() {
        return "Morfessor model of " + Text.count(counts.size(), "morph") + ", after " + (costs.size() - 1) + " passes";
    }

    String fingerprint() {
        return Hashes.fingerprint(this::writeTo);
    }

    private void writeTo(BinaryWriter out) {
        out.putStrings(counts.keySet());
        out.putInts(counts.values().stream().mapToInt(Integer::intValue).toArray());
        out.putDoubles(costs.stream().mapToDouble(Double::doubleValue).toArray());
    }
}
