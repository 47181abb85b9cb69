package org.areaembed.corpus;

import java.nio.file.Path;
import java.util.List;
import org.areaembed.internal.counting.Counts;
import org.areaembed.internal.counting.Row;
import org.areaembed.internal.io.FileType;
import org.areaembed.internal.io.OutputFile;
import org.areaembed.result.Provenance;
import org.areaembed.result.Table;

/** Writes a corpus's counts for SciPy's mmread and R's readMM, with the names of the rows and columns beside them. */
final class MatrixMarket {
    private MatrixMarket() {}

    static void write(Corpus corpus, Path file) {
        FileType type = FileType.of(file, FileType.MATRIX_MARKET);
        Provenance made = corpus.provenanceOf("exportMatrixMarket");
        Counts counts = corpus.counts.shareable();
        List<Row> rows = counts.rows();
        OutputFile.replaceLines(file, type, out -> {
            out.write("%%MatrixMarket matrix coordinate integer general\n% Areas by words; area-embed "
                    + made.libraryVersion() + "; corpus " + made.input() + "\n");
            out.write(rows.size() + " " + counts.vocabulary().size() + " "
                    + rows.stream().mapToLong(Row::size).sum() + "\n");
            for (int area = 0; area < rows.size(); area++) {
                Row row = rows.get(area);
                for (int cell = 0; cell < row.size(); cell++) {
                    out.write((area + 1) + " " + (row.word(cell) + 1) + " " + row.count(cell) + "\n");
                }
            }
        });
        String stem = file.toString().replaceFirst("(?i)\\.mtx(\\.gz)?$", "");
        corpus.toTable().exportCsv(Path.of(stem + ".areas.csv"));
        long[] totals = counts.wordTotals();
        Table.ofRows(totals.length)
                .text("word", counts.vocabulary()::get)
                .whole("uses", word -> totals[word])
                .build()
                .exportCsv(Path.of(stem + ".words.csv"));
    }
}
