package org.areaembed.corpus;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.areaembed.internal.io.CsvOutput;
import org.areaembed.internal.io.FileType;
import org.areaembed.internal.io.OutputFile;
import org.areaembed.result.Provenance;

/** Writes a corpus's counts for SciPy's mmread and R's readMM, with the names of the rows and columns beside them. */
final class MatrixMarket {
    private MatrixMarket() {}

    static void write(Corpus corpus, Path file) {
        FileType type = FileType.of(file, FileType.MATRIX_MARKET);
        Counts counts = corpus.counts.shareable();
        List<AreaCounts> rows = counts.rows();
        OutputFile.replaceLines(file, type, out -> {
            out.write("%%MatrixMarket matrix coordinate integer general\n% Areas by words; area-embed "
                    + Provenance.of("", "").libraryVersion() + "; corpus " + corpus.fingerprint() + "\n");
            out.write(rows.size() + " " + counts.vocabulary().size() + " "
                    + rows.stream().mapToLong(AreaCounts::size).sum() + "\n");
            for (int area = 0; area < rows.size(); area++) {
                for (int cell = 0; cell < rows.get(area).size(); cell++) {
                    out.write((area + 1) + " " + (rows.get(area).word(cell) + 1) + " "
                            + rows.get(area).count(cell) + "\n");
                }
            }
        });
        String stem = file.toString().replaceFirst("(?i)\\.mtx(\\.gz)?$", "");
        CsvOutput.write(
                Path.of(stem + ".areas.csv"),
                List.of("id", "posts", "tokens"),
                corpus.ids().stream().map(id -> List.of(id, corpus.postCount(id), corpus.tokenCount(id))));
        long[] totals = counts.wordTotals();
        CsvOutput.write(
                Path.of(stem + ".words.csv"),
                List.of("word", "uses"),
                IntStream.range(0, totals.length)
                        .mapToObj(word -> List.of(counts.vocabulary().get(word), totals[word])));
    }
}
