package org.areaembed.corpus;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.areaembed.internal.counting.Counts;
import org.areaembed.internal.counting.Row;
import org.areaembed.result.Table;

/** Lists the words that forms matched, as far as they may be shown. */
final class MatchTables {
    private record Match(String variant, String word, double uses, double people) {}

    private MatchTables() {}

    /** {@code columns} are those of the lookup, and {@code names} those of its variants. */
    static Table of(List<String> names, Lookup lookup, List<Column> columns, Corpus corpus) {
        List<Match> matches = new ArrayList<>();
        for (int variant = 0; variant < names.size(); variant++) {
            String name = names.get(variant);
            Column column = columns.get(variant);
            if (!lookup.rivals.needsText()) {
                matches.addAll(wordsOf(name, corpus.listable(column.tokens), corpus));
            } else if (column.isShareable()) {
                String forms = lookup.variants.get(variant).toString();
                matches.add(new Match(
                        name,
                        forms,
                        Arrays.stream(column.uses()).sum(),
                        Arrays.stream(column.users()).sum()));
            }
        }
        return Table.of(matches)
                .text("variant", Match::variant)
                .text("word", Match::word)
                .whole("uses", Match::uses)
                .whole("people", Match::people)
                .build();
    }

    private static List<Match> wordsOf(String variant, List<String> words, Corpus corpus) {
        Counts counts = corpus.counts;
        int[] positions = words.stream().mapToInt(counts::find).toArray();
        double[] people = new double[positions.length];
        Arrays.fill(people, counts.people() == null ? Double.NaN : 0);
        for (Row row : counts.people() == null ? List.<Row>of() : counts.people()) {
            row.forEachCell(
                    positions, cell -> people[Arrays.binarySearch(positions, row.word(cell))] += row.count(cell));
        }
        List<Match> matches = new ArrayList<>();
        for (String word : words) {
            matches.add(new Match(variant, word, (double) corpus.count(word), people[matches.size()]));
        }
        matches.sort(Comparator.comparingDouble(match -> -match.uses));
        return matches;
    }
}
