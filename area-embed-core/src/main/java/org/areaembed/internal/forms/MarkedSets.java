package org.areaembed.internal.forms;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.internal.format.BinaryReader;
import org.areaembed.internal.format.BinaryWriter;

/**
 * The sets that are counted while posts are collected, because they need running text. Each use of a variant enters the ledger as a
 * mark: a token beside the post's words, which takes none of them away. Marks are weighed by people as words are.
 *
 * @param sets in an order that does not depend on the order given, so that equal lists make equal marks
 */
public record MarkedSets(List<List<Forms>> sets) implements Serializable {
    public static final MarkedSets NONE = new MarkedSets(List.of());

    /** Noncharacters, so that marks sort after every word. */
    public static final String FIRST_MARK = "\uffff".repeat(4);

    public MarkedSets {
        sets = sets.stream()
                .map(set -> set.stream()
                        .sorted(Comparator.comparing(Forms::toString))
                        .toList())
                .distinct()
                .sorted(Comparator.comparing(List::toString))
                .toList();
    }

    /** Those sets that need running text, and each of their phrases and patterns by itself, for queries such as {@code count}. */
    public static MarkedSets of(List<List<Forms>> sets, Speller speller) {
        List<List<Forms>> marked = new ArrayList<>();
        for (List<Forms> set : sets) {
            if (needsText(set, speller)) {
                marked.add(set);
            }
            set.stream()
                    .flatMap(variant -> variant.forms().stream())
                    .map(form -> List.of(Forms.of(form)))
                    .filter(alone -> needsText(alone, speller))
                    .forEach(marked::add);
        }
        return new MarkedSets(marked);
    }

    public static MarkedSets readFrom(BinaryReader in) {
        return new MarkedSets(in.getList(() -> in.getList(() -> Forms.readFrom(in))));
    }

    public static boolean isMark(String token) {
        return token.startsWith(FIRST_MARK);
    }

    /** The variant may be {@link Rivals#CONTESTED}. */
    static String markOf(int set, int variant) {
        return FIRST_MARK + set + " " + variant;
    }

    public void writeTo(BinaryWriter out) {
        out.putInt(sets.size());
        for (List<Forms> set : sets) {
            out.putInt(set.size());
            set.forEach(variant -> variant.writeTo(out));
        }
    }

    public boolean isEmpty() {
        return sets.isEmpty();
    }

    /** The marks of some variants in the smallest set that has them all, and then that of what is contested. Variants with equal keys are the same. */
    public Optional<List<String>> marksOf(List<Forms> variants, Function<Forms, Object> key) {
        List<Object> wanted = variants.stream().map(key).toList();
        List<List<Object>> keys =
                sets.stream().map(set -> set.stream().map(key).toList()).toList();
        return IntStream.range(0, sets.size())
                .boxed()
                .filter(set -> keys.get(set).containsAll(wanted))
                .min(Comparator.comparing(set -> sets.get(set).size()))
                .map(set -> Stream.concat(wanted.stream().map(keys.get(set)::indexOf), Stream.of(Rivals.CONTESTED))
                        .map(variant -> markOf(set, variant))
                        .toList());
    }

    /** One faulty set must not keep a long list from being counted. Looking it up tells its fault. */
    private static boolean needsText(List<Forms> set, Speller speller) {
        try {
            return new Rivals(set, speller::readingsOf).needsText();
        } catch (IllegalArgumentException faulty) {
            return false;
        }
    }
}
