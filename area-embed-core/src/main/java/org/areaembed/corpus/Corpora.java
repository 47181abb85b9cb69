package org.areaembed.corpus;

import static java.util.Objects.requireNonNull;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.counting.Division;
import org.areaembed.internal.counting.GroupOrder;
import org.areaembed.internal.counting.Ledger;
import org.areaembed.internal.counting.Recording;
import org.areaembed.internal.dates.Span;
import org.areaembed.internal.format.Hashes;
import org.areaembed.internal.threads.Workers;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Provenance;
import org.areaembed.result.Result;
import org.areaembed.result.Table;
import org.jspecify.annotations.Nullable;

/**
 * A corpus for each period or group, all over the same areas. Each equals the corpus that its posts would give alone. Immutable
 * and safe to share between threads.
 *
 * <pre>{@code
 * Corpora years = areas.collect(posts, Periods.years());
 * Corpus first = years.get(years.names().get(0));
 * }</pre>
 */
public final class Corpora implements Result {
    static {
        Insides.declare(Division.class, Corpora.class, Corpora::of);
        Insides.declare(Corpora.class, GroupOrder.class, corpora -> corpora.order);
    }

    private final String method;
    private final Map<String, Corpus> corpora;
    private final GroupOrder order;
    private final Map<String, Span> spans;
    private final Map<String, Long> leftOut;
    private final Supplier<Corpus> countWhole;
    private volatile @Nullable Corpus whole;

    private Corpora(
            String method,
            Map<String, Corpus> corpora,
            GroupOrder order,
            Map<String, Span> spans,
            Map<String, Long> leftOut,
            Supplier<Corpus> countWhole) {
        this.method = method;
        this.corpora = corpora;
        this.order = order;
        this.spans = spans;
        this.leftOut = Collections.unmodifiableMap(leftOut);
        this.countWhole = countWhole;
    }

    static Corpora of(Division posts) {
        List<String> names = posts.names();
        Corpus[] counted = new Corpus[names.size()];
        Workers.runAll(
                "Counting words",
                counted.length,
                pile -> counted[pile] = Corpus.of(posts.piles().apply(pile)));
        Map<String, Corpus> corpora = new LinkedHashMap<>();
        List<Ledger> ledgers = new ArrayList<>();
        for (int pile = 0; pile < counted.length; pile++) {
            corpora.put(names.get(pile), counted[pile]);
            ledgers.add(counted[pile].requireLedger());
        }
        Recording rest = posts.piles().apply(counted.length);
        ledgers.add(rest.ledger());
        Recording all = rest.with(Ledger.join(ledgers), posts.account());
        return new Corpora(
                posts.method(),
                corpora,
                GroupOrder.ofSorted(names),
                posts.spans(),
                posts.leftOut(),
                () -> Corpus.of(all));
    }

    /**
     * Puts corpora together that were counted apart. They have no dates until they are given some by {@link #dated}.
     *
     * @param corporaByName those of a {@link LinkedHashMap} or a sorted map keep their order, and any others are sorted as {@link #names} are
     * @return the corpora
     * @throws IllegalArgumentException if the map is empty, or the corpora are over different areas
     */
    public static Corpora of(Map<String, Corpus> corporaByName) {
        Check.atLeast("The number of corpora", corporaByName.size(), 1);
        boolean isOrdered = corporaByName instanceof LinkedHashMap || corporaByName instanceof SortedMap;
        Map<String, Corpus> corpora =
                inOrder(isOrdered ? corporaByName.keySet() : GroupOrder.sorted(corporaByName.keySet()), corporaByName);
        List<Corpus> all = List.copyOf(corpora.values());
        corpora.forEach((name, corpus) -> {
            if (!corpus.graph().hasSameAreas(all.get(0).graph())) {
                throw new IllegalArgumentException("The corpus " + Text.quote(name) + " has other areas than "
                        + Text.quote(corpora.keySet().iterator().next()) + ". Count them all with the same areas.");
            }
        });
        GroupOrder order = isOrdered ? GroupOrder.MEANINGFUL : GroupOrder.ofSorted(corpora.keySet());
        return new Corpora("Corpora.of", corpora, order, Map.of(), Map.of(), () -> Corpus.mergeAll(all));
    }

    /**
     * Says which time a corpus is from. Date all of them or none. Once all have dates, they are in the order of those.
     *
     * @param name the corpus's name
     * @param start its first day
     * @param end the first day after it
     * @return a copy with these dates
     * @throws IllegalArgumentException if there is no such corpus, or the end is not after the start
     */
    public Corpora dated(String name, LocalDate start, LocalDate end) {
        if (!end.isAfter(start)) {
            throw new IllegalArgumentException("The end of " + Text.quote(name) + " is the first day after it, so it"
                    + " must be later than " + start + ", but is " + end + ".");
        }
        Map<String, Span> more = new HashMap<>(spans);
        more.put(known(name), new Span(start, end));
        return arranged(names(), order, more, leftOut);
    }

    /**
     * Keeps some of the corpora. Groups take the order given here, which a trend follows, and periods keep that of time. The
     * posts of the others count as {@linkplain #leftOut left out}, so the {@link #whole} stays the same.
     *
     * @param names some of {@link #names}, such as "under 30", "30 to 59" and "over 59"
     * @return these corpora alone
     * @throws IllegalArgumentException if there is no name, or one is unknown or given twice
     */
    public Corpora select(String... names) {
        Check.atLeast("The number of corpora", names.length, 1);
        Set<String> chosen = new LinkedHashSet<>();
        for (String name : names) {
            if (!chosen.add(known(name))) {
                throw new IllegalArgumentException("The corpus " + Text.quote(name) + " is selected twice.");
            }
        }
        Map<String, Span> theirSpans = new HashMap<>(spans);
        theirSpans.keySet().retainAll(chosen);
        Map<String, Long> others = new TreeMap<>(leftOut);
        corpora.forEach((name, corpus) -> {
            if (!chosen.contains(name) && corpus.postCount() > 0) {
                others.merge("not selected", corpus.postCount(), Long::sum);
            }
        });
        return arranged(chosen, GroupOrder.MEANINGFUL, theirSpans, others);
    }

    /**
     * {@return the names: periods in the order of time, and groups in that of the alphabet} Numbers go by their size, so "9"
     * comes before "10". A trend through three or more groups needs such numbers, or an order from {@link #select}.
     */
    public List<String> names() {
        return List.copyOf(corpora.keySet());
    }

    /**
     * {@return the corpus of a period or a group} That of a period may have no posts.
     *
     * @param name one of {@link #names}
     * @throws IllegalArgumentException if there is no such corpus
     */
    public Corpus get(String name) {
        return requireNonNull(corpora.get(known(name)));
    }

    /** {@return the corpora, in the order of their names} */
    public List<Corpus> list() {
        return List.copyOf(corpora.values());
    }

    /** {@return the number of corpora} */
    public int size() {
        return corpora.size();
    }

    /**
     * {@return the first day of a period, or nothing for a group}
     *
     * @param name one of {@link #names}
     * @throws IllegalArgumentException if there is no such corpus
     */
    public Optional<LocalDate> start(String name) {
        return span(name).map(Span::start);
    }

    /**
     * {@return the first day after a period, or nothing for a group}
     *
     * @param name one of {@link #names}
     * @throws IllegalArgumentException if there is no such corpus
     */
    public Optional<LocalDate> end(String name) {
        return span(name).map(Span::end);
    }

    /**
     * {@return the median date of a period's posts, or nothing for a group} For a period that is empty or was {@link #dated} by
     * hand, it is the day halfway through.
     *
     * @param name one of {@link #names}
     * @throws IllegalArgumentException if there is no such corpus
     */
    public Optional<LocalDate> middle(String name) {
        return span(name).map(Span::middle);
    }

    /** {@return by reason, the number of posts that lie in an area but in none of the corpora, such as those with no date} */
    public Map<String, Long> leftOut() {
        return leftOut;
    }

    /**
     * {@return one corpus of all the posts, also those that are {@link #leftOut}} It equals {@code areas.collect(posts)}, and its
     * report tells of every row that was read. Corpora that were counted apart are merged. It is worked out on first use, without
     * reading the posts again.
     *
     * @throws AreaEmbedException if the corpora were counted apart, and cannot be {@linkplain Corpus#mergeAll merged}
     */
    public Corpus whole() {
        Corpus known = whole;
        if (known == null) {
            known = countWhole.get();
            whole = known;
        }
        return known;
    }

    /** {@return a row for each corpus: its name, any first and last day, and its posts, tokens and areas with posts} */
    @Override
    public Table toTable() {
        Table.Builder<String> table = Table.of(names()).text("name", Function.identity());
        if (!spans.isEmpty()) {
            table.text("first_day", name -> start(name).map(String::valueOf).orElse(""))
                    .text(
                            "last_day",
                            name -> end(name)
                                    .map(day -> day.minusDays(1).toString())
                                    .orElse(""));
        }
        return table.whole("posts", name -> get(name).postCount())
                .whole("tokens", name -> get(name).tokenCount())
                .whole("areas", name -> get(name).idsWithPosts().size())
                .build();
    }

    @Override
    public Provenance provenance() {
        return Provenance.of(
                method,
                Hashes.fingerprint(out -> corpora.forEach((name, corpus) ->
                        out.putStrings(List.of(name, span(name).toString(), corpus.fingerprint())))));
    }

    @Override
    public String toString() {
        long posts = corpora.values().stream().mapToLong(Corpus::postCount).sum();
        StringJoiner lines = new StringJoiner("\n");
        lines.add("Corpora of " + Text.count(size(), spans.size() == size() ? "period" : "group") + ", with "
                + Text.count(posts, "post"));
        lines.add(toTable().toString());
        leftOut.forEach((reason, count) -> lines.add("Left out, " + reason + ": " + Text.count(count, "post")));
        return lines.toString();
    }

    private Corpora arranged(
            Collection<String> names, GroupOrder theirOrder, Map<String, Span> theirSpans, Map<String, Long> others) {
        List<String> sorted = new ArrayList<>(names);
        if (theirSpans.size() == sorted.size()) {
            sorted.sort(Comparator.comparing(
                    name -> requireNonNull(theirSpans.get(name)).middle()));
        }
        return new Corpora(method, inOrder(sorted, corpora), theirOrder, theirSpans, others, this::whole);
    }

    private static Map<String, Corpus> inOrder(Collection<String> names, Map<String, Corpus> corpora) {
        Map<String, Corpus> ordered = new LinkedHashMap<>();
        names.forEach(name -> ordered.put(name, requireNonNull(corpora.get(name))));
        return ordered;
    }

    private Optional<Span> span(String name) {
        return Optional.ofNullable(spans.get(known(name)));
    }

    private String known(String name) {
        if (!corpora.containsKey(name)) {
            throw new IllegalArgumentException(
                    Check.unknown(spans.isEmpty() ? "group" : "period", name, corpora.keySet()));
        }
        return name;
    }
}
