package org.areaembed.corpus;

import static org.areaembed.internal.format.BinaryReader.require;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.internal.format.BinaryReader;
import org.areaembed.internal.format.BinaryWriter;
import org.areaembed.internal.format.Hashes;
import org.areaembed.internal.format.SavedFile;
import org.areaembed.internal.graphs.GraphFormat;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.text.SavedTokenizer;

/** The bytes of a saved {@link Corpus}. */
final class CorpusFormat {

    private CorpusFormat() {}

    /** Only what may be shared. */
    static void write(Corpus corpus, Path file) {
        SavedFile.write(file, SavedFile.Kind.CORPUS, out -> {
            writeHead(corpus, corpus.lexicon.shareableRemoved(), false, out);
            Counts counts = corpus.counts.shareable();
            writeRawCounts(counts, out);
            writeWeightsAndPeople(counts, out);
            Concentration concentration = corpus.origin.concentration();
            out.putBoolean(concentration != null);
            if (concentration != null) {
                concentration.writeTo(out);
            }
        });
    }

    static void writeForMerging(Corpus corpus, Ledger ledger, Path file) {
        SavedFile.write(file, SavedFile.Kind.CORPUS, out -> {
            writeHead(corpus, corpus.removedWords(), true, out);
            ledger.writeTo(out);
        });
    }

    /** A save does not change it. For a corpus of format version 1, it is the one that the vectors saved with it name. */
    static String fingerprint(Corpus corpus) {
        Counts counts = corpus.countsPeople() ? corpus.counts.shareable() : corpus.counts;
        return Hashes.fingerprint(out -> {
            GraphFormat.write(corpus.graph(), out);
            out.putString(corpus.areasFingerprint);
            out.putString(corpus.tokenizer());
            out.putStrings(corpus.phrases());
            out.putStrings(corpus.lexicon.shareableRemoved());
            writeRawCounts(counts, out);
            if (corpus.countsPeople()) {
                writeWeightsAndPeople(counts, out);
            }
        });
    }

    static Corpus read(Path file) {
        return SavedFile.read(file, SavedFile.Kind.CORPUS, (in, version) -> {
            AreaGraph graph = GraphFormat.read(in);
            String areasFingerprint = in.getString();
            Lexicon lexicon = new Lexicon(SavedTokenizer.readFrom(in, version), readSorted(in), List.of());
            if (version == 1) {
                Counts counts = readRawCounts(in, graph.size());
                Ledger ledger = VersionOneCorpus.readLedger(in, counts);
                return new Corpus(graph, areasFingerprint, lexicon, counts, new Origin(readAccount(in), null, ledger));
            }
            RowAccount account = readAccount(in);
            if (in.getBoolean()) {
                return Corpus.of(graph, areasFingerprint, lexicon, Ledger.readFrom(in, graph.size()), account);
            }
            Counts counts = readWeightsAndPeople(in, readRawCounts(in, graph.size()));
            return new Corpus(
                    graph,
                    areasFingerprint,
                    lexicon,
                    counts,
                    new Origin(account, in.getBoolean() ? Concentration.readFrom(in) : null, null));
        });
    }

    private static void writeHead(Corpus corpus, List<String> removed, boolean isForMerging, BinaryWriter out) {
        GraphFormat.write(corpus.graph(), out);
        out.putString(corpus.areasFingerprint);
        corpus.lexicon.splitting().writeTo(out);
        out.putStrings(removed);
        writeAccount(corpus.origin.account(), out);
        out.putBoolean(isForMerging);
    }

    private static void writeRawCounts(Counts counts, BinaryWriter out) {
        out.putStrings(counts.vocabulary());
        counts.rows().forEach(row -> writeRow(row, out));
    }

    private static Counts readRawCounts(BinaryReader in, int areas) {
        List<String> vocabulary = readSorted(in);
        return new Counts(
                vocabulary,
                Stream.generate(() -> readRow(in, vocabulary.size()))
                        .limit(areas)
                        .toList(),
                null);
    }

    private static void writeWeightsAndPeople(Counts counts, BinaryWriter out) {
        counts.rows().forEach(row -> writeWeights(row, out));
        List<AreaCounts> people = counts.people();
        out.putBoolean(people != null);
        if (people != null) {
            for (AreaCounts row : people) {
                writeRow(row, out);
                writeWeights(row, out);
            }
        }
    }

    private static Counts readWeightsAndPeople(BinaryReader in, Counts raw) {
        return new Counts(
                raw.vocabulary(),
                raw.rows().stream().map(row -> readWeights(in, row)).toList(),
                in.getBoolean()
                        ? Stream.generate(() -> readWeights(
                                        in, readRow(in, raw.vocabulary().size())))
                                .limit(raw.rows().size())
                                .toList()
                        : null);
    }

    private static void writeRow(AreaCounts row, BinaryWriter out) {
        out.putLong(row.posts());
        out.putInt(row.posters.authors());
        out.putLong(row.posters.postsWithAuthor());
        out.putLong(row.posters.postsOfTopAuthor());
        out.putInts(row.words);
        out.putInts(row.counts);
        out.putBytes(row.wordAuthors);
    }

    private static List<String> readSorted(BinaryReader in) {
        List<String> words = in.getStrings();
        for (int word = 1; word < words.size(); word++) {
            require(words.get(word - 1).compareTo(words.get(word)) < 0, "its words are out of order");
        }
        return List.copyOf(words);
    }

    private static AreaCounts readRow(BinaryReader in, int vocabularySize) {
        AreaCounts row = new AreaCounts(
                new Posters(in.getLong(), in.getInt(), in.getLong(), in.getLong()),
                in.getInts(),
                in.getInts(),
                in.getBytes(),
                null,
                0);
        require(row.posts() >= 0 && row.posters.authors() >= 0, "an area has a negative count");
        require(
                row.counts.length == row.size() && row.wordAuthors.length == row.size(),
                "an area's lists differ in length");
        for (int cell = 0; cell < row.size(); cell++) {
            int previous = cell == 0 ? -1 : row.word(cell - 1);
            require(row.word(cell) > previous && row.word(cell) < vocabularySize, "a word is out of range");
            require(row.count(cell) > 0, "a count is not positive");
        }
        return row;
    }

    private static void writeWeights(AreaCounts row, BinaryWriter out) {
        out.putLong(row.withheld);
        out.putBoolean(row.weights != null);
        if (row.weights != null) {
            out.putFloats(row.weights);
        }
    }

    private static AreaCounts readWeights(BinaryReader in, AreaCounts row) {
        long withheld = in.getLong();
        float[] weights = in.getBoolean() ? in.getFloats() : null;
        require(withheld >= 0, "an area has a negative count");
        require(
                weights == null
                        || (weights.length == row.size()
                                && IntStream.range(0, weights.length)
                                        .allMatch(cell -> weights[cell] >= 0 && Float.isFinite(weights[cell]))),
                "an area's weights do not fit its counts");
        return new AreaCounts(row.posters, row.words, row.counts, row.wordAuthors, weights, withheld);
    }

    static void writeAccount(RowAccount account, BinaryWriter out) {
        out.putLong(account.kept());
        out.putLong(account.nearby());
        out.putDouble(account.toleranceMeters());
        out.putInt(account.dropped().size());
        for (CorpusReport.Dropped drop : account.dropped()) {
            out.putString(drop.reason());
            out.putLong(drop.rows());
            out.putLongs(drop.lines().stream().mapToLong(Long::longValue).toArray());
        }
        out.putStrings(account.statefulFilters());
        out.putInt(account.parts());
    }

    static RowAccount readAccount(BinaryReader in) {
        long kept = in.getLong();
        long nearby = in.getLong();
        double tolerance = in.getDouble();
        List<CorpusReport.Dropped> dropped = new ArrayList<>();
        for (int left = in.getInt(); left > 0; left--) {
            dropped.add(new CorpusReport.Dropped(
                    in.getString(),
                    in.getLong(),
                    Arrays.stream(in.getLongs()).boxed().toList()));
        }
        return new RowAccount(kept, nearby, tolerance, dropped, in.getStrings(), in.getInt());
    }
}
