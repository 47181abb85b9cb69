package org.areaembed.internal.posts;

import java.io.Serializable;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.areaembed.internal.dates.DateNotation;
import org.areaembed.settings.Settings;
import org.jspecify.annotations.Nullable;

/** How one tool writes posts. It is what a {@code PostLayout} wraps, where each part is explained. */
public final class Layout extends Settings<Layout> implements Serializable {
    /** The name of the layout that takes whatever no other recognizes. */
    public static final String PLAIN = "plain";

    private static final long serialVersionUID = 1;

    /** What a layout either has or lacks. */
    public enum Trait {
        ONLY_JSON,
        ONLY_TABLES,
        HTML,
        ESCAPED_LINE_BREAKS,
        ONE_AUTHOR,
        POINT_MAY_BE_PLACE
    }

    /** It is tried only in a text that has the mark. */
    record Replacement(String mark, Pattern pattern, String by) implements Serializable {}

    /** The files that a tool writes together. {@code companion} replaces the name of a file of posts. */
    record Folder(Pattern posts, String companion, Pattern others) implements Serializable {}

    public final String name;
    List<List<String>> signatures = List.of();

    @Nullable
    Pattern files;

    @Nullable
    Folder folder;

    List<String> envelopes = List.of();
    Map<String, String> conditions = Map.of();
    Set<String> placeholders = Set.of();
    List<Replacement> replacements = List.of();
    String idPrefix = "";
    DateNotation dates = DateNotation.USUAL;
    private Map<PostColumn, List<String>> columns = Map.of();
    private Set<Trait> traits = EnumSet.noneOf(Trait.class);

    public Layout(String name) {
        this.name = name;
    }

    public Layout recognizedBy(List<String> names) {
        return with(copy -> copy.signatures = plus(signatures, names));
    }

    public Layout inFiles(Pattern names) {
        return with(copy -> copy.files = names);
    }

    public Layout folder(Pattern posts, String companion, Pattern others) {
        return with(copy -> copy.folder = new Folder(posts, companion, others));
    }

    public Layout postsUnder(List<String> keys) {
        return with(copy -> copy.envelopes = keys);
    }

    public Layout onlyWhere(String column, String value) {
        return with(copy -> copy.conditions = plus(conditions, column, value));
    }

    public Layout column(PostColumn column, List<String> names) {
        return with(copy -> copy.columns = plus(columns, column, names));
    }

    public Layout placeholders(List<String> values) {
        return with(copy -> copy.placeholders =
                Stream.concat(placeholders.stream(), values.stream()).collect(Collectors.toUnmodifiableSet()));
    }

    public Layout replacing(String mark, Pattern pattern, String by) {
        return with(copy -> copy.replacements = plus(replacements, new Replacement(mark, pattern, by)));
    }

    public Layout idPrefix(String prefix) {
        return with(copy -> copy.idPrefix = prefix);
    }

    public Layout dated(DateNotation notation) {
        return with(copy -> copy.dates = notation.or(dates));
    }

    public Layout having(Trait trait) {
        Set<Trait> more = EnumSet.of(trait);
        more.addAll(traits);
        return with(copy -> copy.traits = more);
    }

    /** One that is not can only be named for a file, which must then have its columns. */
    public boolean isRecognizable() {
        return !signatures.isEmpty();
    }

    boolean has(Trait trait) {
        return traits.contains(trait);
    }

    List<String> namesOf(PostColumn column) {
        return columns.getOrDefault(column, List.of());
    }

    boolean recognizes(Names header, String file, boolean isJson) {
        return !has(isJson ? Trait.ONLY_TABLES : Trait.ONLY_JSON)
                && signatures.stream().anyMatch(names -> names.stream().allMatch(header::has))
                && (files == null || files.matcher(Companions.lastName(file)).matches());
    }

    private static <T> List<T> plus(List<T> list, T more) {
        return Stream.concat(list.stream(), Stream.of(more)).toList();
    }

    static <K, V> Map<K, V> plus(Map<K, V> map, K key, V value) {
        Map<K, V> more = new HashMap<>(map);
        more.put(key, value);
        return more;
    }
}
