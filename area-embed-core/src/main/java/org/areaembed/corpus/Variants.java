package org.areaembed.corpus;

import java.io.IOException;
import java.io.Serializable;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.io.InputFile;
import org.areaembed.internal.io.TableRows;
import org.areaembed.internal.io.Tables;
import org.areaembed.internal.math.Order;
import org.areaembed.internal.wording.Text;

/**
 * A list of variant sets. A set given twice, in any order of its forms, counts once. Immutable.
 *
 * <pre>{@code
 * Variants sets = Variants.of("soda/pop/coke", "you all/y'all");
 * Corpus counted = areas.collect(posts, Tokenizer.social().phrases(sets.words()));
 * }</pre>
 */
public final class Variants extends AbstractList<VariantSet> implements Serializable {
    private static final long serialVersionUID = 1;

    private static final List<String> ORDINALS = List.of("first", "second", "third", "fourth", "fifth", "standard");
    private static final Pattern FORM_COLUMN =
            Pattern.compile("(?i)" + String.join("|", ORDINALS) + "|(variant|form|word)[ _]?\\d*");

    /** The sets, in the order given. */
    private final List<VariantSet> sets;

    private Variants(List<VariantSet> given) {
        Set<Set<String>> seen = new HashSet<>();
        sets = given.stream()
                .filter(set -> seen.add(new HashSet<>(set.forms())))
                .toList();
        if (sets.isEmpty()) {
            throw new IllegalArgumentException("There must be at least one variant set");
        }
    }

    /**
     * {@return sets that are written with slashes}
     *
     * @param sets such as "soda/pop/coke"
     * @throws IllegalArgumentException if there is no set, or one has a blank form or fewer than two
     */
    public static Variants of(String... sets) {
        return of(Stream.of(sets).map(set -> VariantSet.of(set.split("/", -1))).toList());
    }

    /**
     * {@return a list of these sets, without repeats}
     *
     * @param sets at least one
     * @throws IllegalArgumentException if there is none
     */
    public static Variants of(List<VariantSet> sets) {
        return new Variants(sets);
    }

    /**
     * Reads a table with one set a row. Its header names the columns of forms {@code first}, {@code second} and so on,
     * {@code variant} and {@code standard}, or {@code form1}, {@code form2} and so on. Other columns are ignored.
     *
     * @param file a delimited file in UTF-8, a workbook, or a zip with one of them
     * @return the sets, in the file's order
     * @throws AreaEmbedException if the file cannot be read, lacks such columns, or has a row with fewer than two forms
     */
    public static Variants read(Path file) {
        return read(file, StandardCharsets.UTF_8);
    }

    /**
     * Reads such a table as {@link #read(Path)} does, in another encoding and without a byte-order mark.
     *
     * @param file a delimited file
     * @param charset its encoding
     * @return the sets, in the file's order
     * @throws AreaEmbedException if the file cannot be read, lacks such columns, or has a row with fewer than two forms
     */
    public static Variants read(Path file, Charset charset) {
        ToIntFunction<List<String>> score = header -> formColumns(header).length;
        return Tables.read(file, charset, "Variants.read(file, charset)", score, table -> setsIn(table, file));
    }

    private static Variants setsIn(TableRows table, Path file) throws IOException {
        int[] columns = formColumns(table.header());
        if (columns.length < 2) {
            String needed =
                    "it needs a header that names the columns of forms, such as first and second, or variant and standard.";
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
            sets.add(new VariantSet(forms));
        }
        if (sets.isEmpty()) {
            throw InputFile.unreadable(file, "it has no rows below its header.");
        }
        return new Variants(sets);
    }

    /** {@return every form, once} Give them to {@code Tokenizer.social().phrases(...)} if some are phrases. */
    public List<String> words() {
        return sets.stream().flatMap(set -> set.forms().stream()).distinct().toList();
    }

    @Override
    public VariantSet get(int index) {
        return sets.get(index);
    }

    @Override
    public int size() {
        return sets.size();
    }

    @Override
    public String toString() {
        return Text.count(sets.size(), "variant set") + ": " + Text.some(sets);
    }

    private static int[] formColumns(List<String> header) {
        IntStream columns = IntStream.range(0, header.size())
                .filter(column -> FORM_COLUMN.matcher(header.get(column)).matches());
        // By name, so that the column "first" is the first form wherever it stands.
        return Order.rising(
                        columns, column -> ORDINALS.indexOf(header.get(column).toLowerCase(Locale.ROOT)))
                .toArray();
    }
}
