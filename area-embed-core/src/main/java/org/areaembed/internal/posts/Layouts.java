package org.areaembed.internal.posts;

import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.areaembed.internal.dates.DateNotation;
import org.jspecify.annotations.Nullable;

/**
 * All that decides what a source's columns mean.
 *
 * @param candidates tried in order; the last takes any header
 * @param forced the layout of every file, if the caller named one
 * @param chosen the columns that the caller named, which count before any layout's
 * @param dates what the caller said of them, which does so too
 */
public record Layouts(
        List<Layout> candidates, @Nullable Layout forced, Map<PostColumn, String> chosen, DateNotation dates)
        implements Serializable {
    public Layouts(List<Layout> candidates) {
        this(candidates, null, Map.of(), DateNotation.USUAL);
    }

    public Layouts forcing(Layout layout) {
        return new Layouts(recognizing(layout).candidates, layout, chosen, dates);
    }

    public Layouts recognizing(Layout layout) {
        return new Layouts(Stream.concat(Stream.of(layout), candidates.stream()).toList(), forced, chosen, dates);
    }

    /** A column of points takes the place of any that was named before, whatever its order. */
    public Layouts choosing(PostColumn column, String name) {
        Map<PostColumn, String> others = new HashMap<>(chosen);
        others.keySet().removeAll(PostColumn.POINTS.contains(column) ? PostColumn.POINTS : List.of());
        return new Layouts(candidates, forced, Layout.plus(others, column, name.strip()), dates);
    }

    public Layouts dated(DateNotation notation) {
        return new Layouts(candidates, forced, chosen, notation.or(dates));
    }

    /** The names, in lower case, under which a nested value is wanted whole, as JSON text. */
    public Set<String> shapeNames() {
        return Stream.concat(PostColumn.POINTS.stream(), Stream.of(PostColumn.BOX))
                .flatMap(column -> Stream.of(
                                column.usualNames.stream(),
                                Stream.ofNullable(chosen.get(column)),
                                candidates.stream().flatMap(layout -> layout.namesOf(column).stream()))
                        .flatMap(names -> names))
                .map(Names::fold)
                .collect(Collectors.toSet());
    }

    List<String> envelopes() {
        return candidates.stream()
                .flatMap(layout -> layout.envelopes.stream())
                .distinct()
                .toList();
    }

    Layout layoutOf(Names header, String file, boolean isJson) {
        return forced != null
                ? forced
                : candidates.stream()
                        .filter(layout -> layout.recognizes(header, file, isJson))
                        .findFirst()
                        .orElseThrow();
    }

    /** The names that the caller gave for a meaning, one of which must be there; or none. */
    List<String> required(PostColumn column) {
        String name = chosen.get(column);
        if (name != null) {
            return List.of(name);
        }
        return forced == null || forced.isRecognizable() ? List.of() : forced.namesOf(column);
    }
}
