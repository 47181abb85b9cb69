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
import org.areaembed.internal.wording.Text;

/** A lexicon of morphs, which segments any word. Immutable. */
public final class MorfessorModel implements Serializable {
    private static final long serialVersionUID = 1;

    private final SortedMap<String, Integer> counts;
    private final List<Double> costs;
    private final Map<String, Double> surprises = new HashMap<>();
    private final double unknownLetter;
    private final int longest;

    MorfessorModel(SortedMap<String, Integer> counts, List<Double> costs) {
        this.counts = Collections.unmodifiableSortedMap(counts);
        this.costs = List.copyOf(costs);
        double total =
                counts.values().stream().mapToDouble(Integer::doubleValue).sum();
        counts.forEach((morph, count) -> surprises.put(morph, StrictMath.log(total / count)));
        unknownLetter = StrictMath.log(total + 1) + 5;
        longest = counts.keySet().stream().mapToInt(String::length).max().orElse(1);
    }

    public static MorfessorModel load(Path file) {
        return SavedFile.read(file, SavedFile.Kind.MORFESSOR_MODEL, (in, version) -> {
            List<String> morphs = in.getStrings();
            int[] uses = in.getInts();
            BinaryReader.require(
                    uses.length == morphs.size() && Arrays.stream(uses).allMatch(count -> count > 0),
                    "its counts do not fit its morphs");
            SortedMap<String, Integer> counts = new TreeMap<>();
            IntStream.range(0, uses.length).forEach(morph -> counts.put(morphs.get(morph), uses[morph]));
            return new MorfessorModel(
                    counts, Arrays.stream(in.getDoubles()).boxed().toList());
        });
    }

    public void save(Path file) {
        SavedFile.write(file, SavedFile.Kind.MORFESSOR_MODEL, this::writeTo);
    }

    /** The likeliest morphs, which always join back to the word. Letters that no morph covers stay together. */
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

    /** Each morph, with how often the training words use it. */
    public Map<String, Integer> morphs() {
        return counts;
    }

    /** The cost in nats before training, and after each pass. */
    public List<Double> costs() {
        return costs;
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
