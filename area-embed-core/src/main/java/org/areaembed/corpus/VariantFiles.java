package org.areaembed.corpus;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.internal.io.Cells;
import org.areaembed.internal.io.CsvOutput;
import org.areaembed.internal.io.InputFile;
import org.areaembed.internal.io.TableRows;
import org.areaembed.internal.io.Tables;
import org.areaembed.internal.math.Order;
import org.areaembed.internal.wording.Text;

/** The files of {@link Variants}, which have a row for each set or a row for each form. */
final class VariantFiles {
    private static final List<String> ORDINALS = List.of("first", "second", "third", "fourth", "fifth", "standard");
    private static final Pattern FORM_COLUMN =
            Pattern.compile("(?i)" + String.join("|", ORDINALS) + "|(variant|form|word)[ _]?\\d*");
    private static final Pattern COMMA = Pattern.compile("\\s*[,;]\\s+|(?<=[\\p{L}*])[,;]");

    private VariantFiles() {}

    static List<VariantSet> read(Path file, Charset charset) {
        ToIntFunction<List<String>> score =
                header -> hasRowsOfForms(header) ? header.size() : formColumns(header).length;
        List<VariantSet> sets = Tables.read(
                file,
                charset,
                "Variants.read(file, charset)",
                score,
                table -> hasRowsOfForms(table.header()) ? fromRowsOfForms(table, file) : fromRowsOfSets(table, file));
        if (sets.isEmpty()) {
            throw InputFile.unreadable(file, "it has no rows of variants below its header.");
        }
        return sets;
    }

    static void write(List<VariantSet> sets, Path file) {
        List<List<String>> rows = new ArrayList<>();
        for (int set = 0; set < sets.size(); set++) {
            String number = String.valueOf(set + 1);
            for (Variant variant : sets.get(set).variants()) {
                variant.forms().forEach(form -> rows.add(List.of(number, variant.name(), form, "")));
                variant.exceptions().forEach(word -> rows.add(List.of(number, variant.name(), "", word)));
            }
        }
        CsvOutput.write(
                file,
                List.of("set", "variant", "form", "except"),
                rows.size(),
                (row, column) -> rows.get(row).get(column));
    }

    private static boolean hasRowsOfForms(List<String> header) {
        return column(header, "variant") >= 0 && column(header, "form", "forms") >= 0 && column(header, "standard") < 0;
    }

    private static List<VariantSet> fromRowsOfForms(TableRows table, Path file) throws IOException {
        List<String> header = table.header();
        int setColumn = column(header, "set", "variable");
        Map<String, Map<String, List<String>>> forms = new LinkedHashMap<>();
        Map<List<String>, List<String>> exceptions = new LinkedHashMap<>();
        for (List<String> row = table.nextWhole(); row != null; row = table.nextWhole()) {
            String set = cell(row, setColumn);
            String name = cell(row, column(header, "variant"));
            List<String> own = Stream.concat(
                            Stream.of(cell(row, column(header, "form"))), listed(cell(row, column(header, "forms"))))
                    .filter(form -> !form.isEmpty())
                    .toList();
            List<String> excepted = listed(cell(row, column(header, "except")))
                    .filter(word -> !word.isEmpty())
                    .toList();
            table.keep(row);
            if (name.isEmpty() || (setColumn >= 0 && set.isEmpty()) || (own.isEmpty() && excepted.isEmpty())) {
                throw table.malformed("needs " + (setColumn >= 0 ? "a set, " : "") + "a variant and a form.");
            }
            try {
                own.forEach(Variant::of);
            } catch (IllegalArgumentException e) {
                throw table.malformed("is faulty. " + e.getMessage());
            }
            forms.computeIfAbsent(set, key -> new LinkedHashMap<>())
                    .computeIfAbsent(name, key -> new ArrayList<>())
                    .addAll(own);
            exceptions
                    .computeIfAbsent(List.of(set, name), key -> new ArrayList<>())
                    .addAll(excepted);
        }
        List<VariantSet> sets = new ArrayList<>();
        forms.forEach((set, variants) -> {
            try {
                sets.add(new VariantSet(variants.entrySet().stream()
                        .map(own -> new Variant(
                                own.getKey(),
                                own.getValue(),
                                exceptions.getOrDefault(List.of(set, own.getKey()), List.of())))
                        .toList()));
            } catch (IllegalArgumentException e) {
                throw InputFile.unreadable(
                        file,
                        "its set " + (set.isEmpty() ? "" : Text.quote(set) + " ") + "is faulty. " + e.getMessage());
            }
        });
        return sets;
    }

    private static List<VariantSet> fromRowsOfSets(TableRows table, Path file) throws IOException {
        int[] columns = formColumns(table.header());
        if (columns.length < 2) {
            String needed =
                    "it needs a header that names the columns of forms, such as first and second, or variant and standard; or else the columns set, variant and form.";
            throw InputFile.unreadable(file, needed + " Its first line has: " + Text.some(table.header()) + ".");
        }
        List<VariantSet> sets = new ArrayList<>();
        for (List<String> row = table.nextWhole(); row != null; row = table.nextWhole()) {
            List<String> forms = Arrays.stream(columns)
                    .mapToObj(row::get)
                    .filter(form -> !form.isEmpty())
                    .toList();
            if (forms.size() < 2) {
                throw table.malformed("has fewer than two forms.");
            }
            table.keep(forms);
            String[] different = forms.stream().distinct().toArray(String[]::new);
            try {
                // Lists of spellings also pair a standard word with itself, which is no choice.
                if (different.length > 1) {
                    sets.add(VariantSet.of(different));
                }
            } catch (IllegalArgumentException e) {
                throw table.malformed("is faulty. " + e.getMessage());
            }
        }
        return sets;
    }

    private static int[] formColumns(List<String> header) {
        IntStream columns = IntStream.range(0, header.size())
                .filter(column -> FORM_COLUMN.matcher(header.get(column)).matches());
        // By name, so that the column "first" is the first form wherever it stands.
        return Order.rising(
                        columns, column -> ORDINALS.indexOf(header.get(column).toLowerCase(Locale.ROOT)))
                .toArray();
    }

    private static int column(List<String> header, String... names) {
        return Stream.of(names)
                .mapToInt(name -> Cells.findColumn(header, name))
                .filter(column -> column >= 0)
                .findFirst()
                .orElse(-1);
    }

    private static String cell(List<String> row, int column) {
        return column < 0 ? "" : CsvOutput.original(row.get(column));
    }

    private static Stream<String> listed(String cell) {
        return COMMA.splitAsStream(cell);
    }
}
