package org.areaembed.internal.io;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import java.util.regex.Pattern;

/** Writes tables that R, pandas and spreadsheets all read, in UTF-8. */
public final class CsvOutput {

    private static final Pattern FORMULA = Pattern.compile("'*\\s*[=+@-]");
    /** Numbers and ids are harmless, and must still be read and joined. */
    private static final Pattern SIGNED_ID = Pattern.compile("[+-]([\\d._]+(E-?\\d+)?|Infinity)");

    private CsvOutput() {}

    /** The function takes a row and a column. Text that a spreadsheet would run gets an apostrophe. */
    public static void write(Path file, List<String> header, int rows, BiFunction<Integer, Integer, String> cellAt) {
        CsvFactory factory = CsvFactory.builder()
                // Readers skip a blank line, which a lone missing cell would be. Only the loose rule quotes such a
                // cell.
                .configure(CsvGenerator.Feature.STRICT_CHECK_FOR_QUOTING, header.size() > 1)
                .enable(CsvGenerator.Feature.ALWAYS_QUOTE_EMPTY_STRINGS)
                .build();
        OutputFile.replaceLines(file, FileType.CSV, out -> {
            try (CsvGenerator csv = factory.createGenerator(out)) {
                csv.disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET);

                csv.setSchema(CsvSchema.emptySchema()
                        .withColumnSeparator(FileType.CSV.extensionOf(file).equals("tsv") ? '\t' : ','));
                for (int row = -1; row < rows; row++) {
                    csv.writeStartArray();
                    for (int column = 0; column < header.size(); column++) {
                        String cell = row < 0 ? header.get(column) : cellAt.apply(row, column);
                        csv.writeString(isFormula(cell) ? "'" + cell : cell);
                    }
                    csv.writeEndArray();
                }
                csv.flush();
            }
        });
    }

    public static boolean isFormula(String text) {
        return FORMULA.matcher(text).lookingAt() && !SIGNED_ID.matcher(text).matches();
    }

    /** Takes off the apostrophe that {@link #write} puts before such text. */
    public static String original(String cell) {
        return cell.startsWith("'") && isFormula(cell.substring(1)) ? cell.substring(1) : cell;
    }
}
