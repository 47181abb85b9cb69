package org.areaembed.corpus;

import static org.areaembed.internal.BinaryReader.require;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.areaembed.internal.BinaryReader;
import org.areaembed.internal.BinaryWriter;
import org.areaembed.internal.SavedFile;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.spatial.GraphFormat;
import org.areaembed.text.SavedTokenizer;
import org.jspecify.annotations.Nullable;

/** The bytes of a saved {@link Corpus}. */
final class CorpusFormat {

    private CorpusFormat() {}

    static void write(Corpus corpus, Path file, boolean withMarks) {
        SavedFile.write(file, SavedFile.Kind.CORPUS, out -> {
            writeContent(corpus, out);
            writeMarks(corpus.counts, withMarks, out);
            writeAccount(corpus.account, out);
        });
    }

    static void writeContent(Corpus corpus, BinaryWriter out) {
        GraphFormat.write(corpus.graph(), out);
        out.putString(corpus.areasFingerprint);
        corpus.lexicon.splitting().writeTo(out);
        out.putStrings(corpus.removedWords());
        writeCounts(corpus.counts, out);
    }

    static void writeCounts(Counts counts, BinaryWriter out) {
        out.putStrings(counts.vocabulary());
        for (AreaCounts row : counts.rows()) {
            out.putLong(row.posts);
            out.putInt(row.authors);
            out.putLong(row.postsWithAuthor);
            out.putLong(row.postsOfTopAuthor);
            out.putInts(row.words);
            out.putInts(row.counts);
            out.putBytes(row.wordAuthors);
        }
    }

    static Corpus read(Path file) {
        return SavedFile.read(file, SavedFile.Kind.CORPUS, (in, version) -> {
            AreaGraph graph = GraphFormat.read(in);
            String areasFingerprint = in.getString();
            Lexicon lexicon = new Lexicon(SavedTokenizer.readFrom(in, version), readSorted(in));
            return new Corpus(graph, areasFingerprint, lexicon, readCountsAndMarks(in, graph.size()), readAccount(in));
        });
    }

    static Counts readCountsAndMarks(BinaryReader in, int areas) {
        List<String> vocabulary = readSorted(in);
        List<AreaCounts> rows = new ArrayList<>();
        for (int area = 0; area < areas; area++) {
            rows.add(readRow(in, vocabulary.size()));
        }
        rows.replaceAll(row -> in.getBoolean() ? readMarks(in, row) : row);
        return new Counts(vocabulary, List.copyOf(rows));
    }

    static void writeMarks(Counts counts, boolean areKept, BinaryWriter out) {
        counts.rows().forEach(row -> writeMarks(areKept ? row.marks : null, out));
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
                in.getLong(), in.getInt(), in.getLong(), in.getLong(), in.getInts(), in.getInts(), in.getBytes(), null);
        require(row.posts >= 0 && row.authors >= 0, "an area has a negative count");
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

    private static void writeMarks(@Nullable AuthorMarks marks, BinaryWriter out) {
        out.putBoolean(marks != null);
        if (marks != null) {
            out.putLongs(marks.hashes);
            out.putLongs(marks.posts);
            out.putInts(marks.first);
            out.putInts(marks.second);
        }
    }

    private static AreaCounts readMarks(BinaryReader in, AreaCounts row) {
        AuthorMarks marks = new AuthorMarks(in.getLongs(), in.getLongs(), in.getInts(), in.getInts());
        require(
                marks.hashes.length == row.authors
                        && marks.posts.length == row.authors
                        && marks.first.length == row.size()
                        && marks.second.length == row.size()
                        && Arrays.stream(marks.first).allMatch(author -> author >= 0 && author <= row.authors)
                        && Arrays.stream(marks.second)
                                .allMatch(author -> author >= AuthorMarks.MANY && author <= row.authors),
                "an area's authors do not fit its counts");
        return AreaCounts.of(row.posts, row.words, row.counts, marks);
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
