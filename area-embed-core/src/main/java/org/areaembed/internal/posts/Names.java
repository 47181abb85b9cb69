package org.areaembed.internal.posts;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A header in which many names are looked up. An exact name counts before one in another letter case or with spaces for underscores. */
final class Names {
    private final Map<String, Integer> exact = new HashMap<>();
    private final Map<String, Integer> loose = new HashMap<>();

    Names(List<String> header) {
        for (int column = 0; column < header.size(); column++) {
            exact.putIfAbsent(header.get(column), column);
            loose.putIfAbsent(fold(header.get(column)), column);
        }
    }

    static String fold(String name) {
        return name.replace(' ', '_').toLowerCase(Locale.ROOT);
    }

    int find(String name) {
        Integer column = exact.get(name);
        return column != null ? column : loose.getOrDefault(fold(name), PostColumn.ABSENT);
    }

    boolean has(String name) {
        return find(name) != PostColumn.ABSENT;
    }
}
