package org.areaembed.internal.io;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.areaembed.internal.wording.Text;

/** Writes tables that R, pandas and spreadsheets all read, in UTF-8. */
public final class CsvOutput {

    private static final Pattern FORMULA = Pattern.compile("'*\\s*[=+@-]");
    /** Numbers and ids are harmless, and must still be read and joined. */
    private static final Pattern SIGNED_ID = Pattern.compile("[+-]([\\d._]+(E-?\\d+)?|Infinity)");

    private CsvOutput() {}

    /** Cells are text or numbers. NaN becomes an empty cell, and text that a spreadsheet would run gets an apostrophe. */
    public static void write(Path file, List<String> header, Stream<? extends List<?>> rows) {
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
                for (Iterator<? extends List<?>> all =
                                Stream.concat(Stream.of(header), rows).iterator();
                        all.hasNext(); ) {
                    csv.writeStartArray();
                    for (Object cell : all.next()) {
                        csv.writeString(textOf(cell));
                    }
                    csv.writeEndArray();
                }
                csv.flush();
            }
        });
    }

    private static String textOf(Object cell) {
        if (cell instanceof Double number) {
            return number.isNaN() ? "" : Text.number(number);
        }
        String text = cell instanceof Float number && number.isNaN() ? "" : cell.toString();
        return cell instanceof String && isFormula(text) ? "'" + text : text;
    }

    public static boolean isFormula(String text) {
        return FORMULA.matcher(text).lookingAt() && !SIGNED_ID.matcher(text).matches();
    }

    /** Takes off the apostrophe that {@link #write} puts before such text. */
    public static String original(String cell) {
        return cell.startsWith("'") && isFormula(cell.substring(1)) ? cell.substring(1) : cell;
    }
}
