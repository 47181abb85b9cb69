package org.areaembed.corpus;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.privacy.Privacy;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.spatial.AreaValues;
import org.areaembed.text.Posts;
import org.areaembed.text.Tokenizer;
import org.jspecify.annotations.Nullable;

/**
 * How often each word was used in each area, with each area's posts, authors, point and neighbors. Beside these raw counts stand the {@linkplain #people() people's counts}, on which findings rest. It holds no running text.
 * Immutable and safe to share between threads.
 *
 * <p>Two corpora are equal if they have the same areas, tokenizer, removed words and counts, whatever their reports.
 */
public final class Corpus implements Serializable {
    private static final long serialVersionUID = 2;

    /** The authors of a word in an area are counted exactly up to this number, which then means "or more". */
    public static final int AUTHOR_CAP = Privacy.FEWEST_PEOPLE;

    /** A word's rate in less text than this is marked as thin. */
    public static final int ENOUGH_TOKENS_FOR_RATE = 1000;

    static final String LACKS_PEOPLE =
            "This corpus comes from a file of format version 1, which has no counts by people. To get them, count the posts again with areas.collect(posts).";

    final String areasFingerprint;
    final Lexicon lexicon;
    final Counts counts;
    final Origin origin;

    private final AreaGraph graph;
    private final long[] wordTotals;
    private final long tokenCount;
    private final boolean withholdsWords;
    private final boolean knowsAuthors;

    /** Found on first use, since every result asks for it. */
    private transient volatile @Nullable String fingerprint;

    private transient volatile @Nullable CharacteristicWords characteristicWords;

    Corpus(AreaGraph graph, String areasFingerprint, Lexicon lexicon, Counts counts, Origin origin) {
        this.graph = graph;
        this.areasFingerprint = areasFingerprint;
        this.lexicon = lexicon;
        this.counts = counts;
        this.origin = origin;
        this.wordTotals = counts.wordTotals();
        this.tokenCount = counts.rows().stream().mapToLong(AreaCounts::tokens).sum();
        this.withholdsWords = counts.rows().stream().anyMatch(row -> row.withheld > 0);
        this.knowsAuthors = counts.rows().stream().anyMatch(row -> row.posters.authors() > 0);
    }

    /** Counts a ledger, and then takes out the lexicon's removed words. */
    static Corpus of(AreaGraph graph, String areasFingerprint, Lexicon lexicon, Ledger ledger, RowAccount account) {
        Persons persons = new Persons(new OpenLedger(ledger), graph.size());
        HomeRows homes = ledger.tracesPeople() ? new HomeRows(persons, graph.size()) : null;
        RawRows raw = new RawRows(persons, homes, graph.size());
        Corpus whole = new Corpus(
                graph,
                areasFingerprint,
                new Lexicon(lexicon.splitting(), List.of(), List.of()),
                new Counts(persons.ledger.vocabulary, raw.rows, homes == null ? null : homes.rows),
                new Origin(account, homes == null ? null : Concentration.of(persons, raw), ledger));
        return lexicon.removed().isEmpty() ? whole : whole.withoutTokens(Set.copyOf(lexicon.removed()));
    }

    /**
     * Counts the posts by the value of a field, such as the speaker. Each value becomes an area without neighbors, within about 8 km of its first post's
     * point or else at {@code GeoPoint.NOWHERE}. The values are saved as the areas' ids. If the field names a person, as "speaker" does, each group is the author of its unsigned posts.
     */
    public static Corpus groupedBy(String field, Posts posts, Tokenizer tokenizer) {
        return Groups.count(field, posts, tokenizer);
    }

    public static Corpus load(Path file) {
        return CorpusFormat.read(file);
    }

    /** Loads a corpus that was counted with a tokenizer of the caller's own. */
    public static Corpus load(Path file, Tokenizer tokenizer) {
        Corpus saved = load(file);
        return new Corpus(
                saved.graph, saved.areasFingerprint, saved.lexicon.with(tokenizer), saved.counts, saved.origin);
    }

    /**
     * Saves the counts and the report. A word that fewer than three people wrote is left out, and so is all that identifies an author.
     * Each area keeps its total of tokens.
     */
    public void save(Path file) {
        CorpusFormat.write(this, file);
    }

    /**
     * Saves all that a merge needs: each post's area and words, and a hash of its author. Whoever can guess an author's id can find
     * what they wrote and where, so guard this file like the posts.
     */
    public void saveForMerging(Path file) {
        CorpusFormat.writeForMerging(this, requireLedger(), file);
    }

    /**
     * Writes the counts in Matrix Market format, areas by words. For counts.mtx, the rows are named in counts.areas.csv and the
     * columns in counts.words.csv. A word that fewer than three people wrote is left out.
     */
    public void exportMatrixMarket(Path file) {
        MatrixMarket.write(this, file);
    }

    /** Every area, with or without posts. */
    public List<String> ids() {
        return graph.ids();
    }

    public List<String> idsWithPosts() {
        return ids().stream().filter(id -> postCount(id) > 0).toList();
    }

    public AreaGraph graph() {
        return graph;
    }

    public long postCount() {
        return counts.rows().stream().mapToLong(AreaCounts::posts).sum();
    }

    public long postCount(String id) {
        return row(id).posts();
    }

    public long tokenCount() {
        return tokenCount;
    }

    public long tokenCount(String id) {
        return row(id).tokens();
    }

    /**
     * The uses of a word or a listed phrase in all areas. A loaded corpus that left out rare words cannot tell them from words that
     * nobody used, so asking it for any word that it lacks is an error.
     */
    public long count(String word) {
        int position = positionOf(word);
        return position < 0 ? 0 : wordTotals[position];
    }

    /** The uses of a word or a listed phrase in one area. A phrase that was never counted is an error. */
    public long count(String id, String word) {
        AreaCounts row = row(id);
        int cell = row.find(positionOf(word));
        return cell < 0 ? 0 : row.count(cell);
    }

    /** The uses of a word or a listed phrase in each area, in the order of {@link #ids()}. */
    public long[] counts(String word) {
        return Arrays.stream(Counts.column(counts.rows(), positionOf(word), AreaCounts::count))
                .mapToLong(uses -> (long) uses)
                .toArray();
    }

    /** The corpus counted by people. One from a file of format version 1 lacks that, and the error says what to do. */
    public People people() {
        List<AreaCounts> rows = counts.people();
        if (rows == null) {
            throw new AreaEmbedException(LACKS_PEOPLE);
        }
        return new People(this, rows);
    }

    /** Whether it has {@link #people()}. */
    public boolean countsPeople() {
        return counts.people() != null;
    }

    /** Whether any post had an author. */
    public boolean knowsAuthors() {
        return knowsAuthors;
    }

    /** The number of different known authors in an area, or nothing unless most of its posts name one. */
    public OptionalInt authorCount(String id) {
        AreaCounts row = row(id);
        return knowsAuthorsOf(row) ? OptionalInt.of(row.posters.authors()) : OptionalInt.empty();
    }

    /** Whether the area's posts come from only one or two people. Where authors are unknown, a post stands for a person. */
    public boolean hasFewAuthors(String id) {
        return row(id).posters.areFew();
    }

    /** How many known authors used a word in an area, up to {@link #AUTHOR_CAP}, or nothing if they are unknown. */
    public OptionalInt authorCount(String id, String word) {
        AreaCounts row = row(id);
        int cell = row.find(positionOf(word));
        return knowsAuthorsOf(row) ? OptionalInt.of(cell < 0 ? 0 : row.authors(cell)) : OptionalInt.empty();
    }

    /** Every token counted, in the order of {@link String#compareTo}. */
    public List<String> vocabulary() {
        return counts.vocabulary();
    }

    /** The uses of each token in all areas, in the order of {@link #vocabulary()}. */
    public long[] wordTotals() {
        return wordTotals.clone();
    }

    /** An area's raw counts and their weights, for writing an embedder. */
    public AreaCounts row(String id) {
        return counts.rows().get(graph.indexOf(id));
    }

    /** The words that most set the people of an area apart from all others. */
    public Ranking characteristicWords(String id, int count) {
        return characteristicWords(List.of(id), count);
    }

    /**
     * The words that most set the people of some areas apart from the rest, by the z-score of their log odds ratio. Handles, links and
     * addresses are left out, and so is a word unless three of those people used it.
     */
    public Ranking characteristicWords(Collection<String> ids, int count) {
        return characteristicWords(ids, count, token -> true);
    }

    /** The same, among the tokens that pass a test. */
    public Ranking characteristicWords(Collection<String> ids, int count, Predicate<String> isWanted) {
        return characteristicWords(Text.some(ids), ids, count, isWanted);
    }

    /** The same, with a name for the areas in the title. */
    public Ranking characteristicWords(String place, Collection<String> ids, int count, Predicate<String> isWanted) {
        CharacteristicWords known = characteristicWords;
        if (known == null) {
            known = new CharacteristicWords(this);
            characteristicWords = known;
        }
        return known.of(place, new LinkedHashSet<>(ids), Check.atLeast("count", count, 1), isWanted);
    }

    /** The tokens that may be shown to people: no handle, link or address, and none that fewer than three people wrote. */
    public List<String> listableWords() {
        return counts.shareableWords().stream()
                .mapToObj(vocabulary()::get)
                .filter(Privacy::isImpersonal)
                .toList();
    }

    /** A word's uses per thousand tokens in each area with text. The tokens are its evidence. Tests take {@link People#rate} in its place. */
    public AreaValues rate(String word) {
        long[] uses = counts(word);
        double[] tokens = counts.rows().stream().mapToDouble(AreaCounts::tokens).toArray();
        double[] rates = new double[uses.length];
        Arrays.setAll(rates, area -> 1000.0 * uses[area] / tokens[area]);
        boolean isPersonal =
                countsPeople() && Arrays.stream(people().weights(word)).sum() == 0;
        return new AreaValues(normalize(word) + " per 1,000 words", graph, rates)
                .withEvidence(tokens, "word", ENOUGH_TOKENS_FOR_RATE)
                .withFewAuthors(id -> hasFewAuthors(id) || (isPersonal && uses[graph.indexOf(id)] > 0))
                .testedAs(() -> people().rate(word));
    }

    /** A control in which place means nothing: areas with similar amounts of text swap it at random. */
    public Corpus shuffled(long seed) {
        return with(Resampling.shuffled(counts, seed));
    }

    /**
     * A bootstrap sample: each word gets a random weight with a mean of one, and each count is drawn anew from a Poisson
     * distribution about its weighted value. The documents stay the same. To vary who was heard, use {@link People#resampled}.
     */
    public Corpus resampled(long seed) {
        return with(Resampling.tokens(counts, seed));
    }

    /** The token under which a word or phrase is counted here. */
    public String normalize(String word) {
        boolean isToken = counts.find(word) >= 0 || lexicon.isRemoved(word);
        // A stemmer may change its own output again, so a known token stands for itself.
        return isToken ? word : lexicon.requireTokenizer().normalize(word);
    }

    /** Splits a text as this corpus did, less its removed words. An embedder that reads posts must use this. */
    public List<String> tokenize(String text) {
        return lexicon.requireTokenizer().tokenize(text).stream()
                .filter(token -> !lexicon.isRemoved(token))
                .toList();
    }

    /** The {@link Tokenizer#description()} of the tokenizer that counted this corpus. */
    public String tokenizer() {
        return lexicon.splitting().description();
    }

    /** That tokenizer itself, unless the corpus was loaded without it. */
    public Optional<Tokenizer> usedTokenizer() {
        return Optional.ofNullable(lexicon.splitting().tokenizer());
    }

    /** The phrases that were counted as one token. */
    public List<String> phrases() {
        return lexicon.splitting().phrases();
    }

    /** The tokens that {@link #without} took out. */
    public List<String> removedWords() {
        return lexicon.removed();
    }

    /** A corpus in which these words were never used. Posts and authors per area stay as they are. */
    public Corpus without(Collection<String> words) {
        if (!lexicon.requireTokenizer().keepsWordsWhole()) {
            throw new AreaEmbedException("Words cannot be removed from this corpus: its tokenizer ("
                    + lexicon.splitting().description() + ") cuts them into pieces that other words share.");
        }
        return withoutTokens(words.stream().map(this::normalize).collect(Collectors.toSet()));
    }

    public Corpus without(String... words) {
        return without(List.of(words));
    }

    /** The corpus of both sets of posts, exactly as if they had been counted together. */
    public Corpus merge(Corpus other) {
        return mergeAll(List.of(this, other));
    }

    /** The same for many parts, in one pass over them. */
    public static Corpus mergeAll(List<Corpus> parts) {
        Check.atLeast("the number of parts", parts.size(), 1);
        Corpus first = parts.get(0);
        Ledger ledger = Ledger.join(parts.stream().map(Corpus::requireLedger).toList());
        parts.forEach(first::requireMergeableWith);
        return of(
                first.graph,
                first.areasFingerprint,
                first.lexicon,
                ledger,
                RowAccount.sum(parts.stream().map(part -> part.origin.account()).toList()));
    }

    /** What became of every row read, and whether the data can carry these areas. */
    public CorpusReport report() {
        return new CorpusReport(origin, new Coverage(graph, counts.rows()));
    }

    /** A short hash of the areas, the tokenizer and the counts. Saving and loading does not change it, unless the corpus is of format version 1. */
    public String fingerprint() {
        String known = fingerprint;
        if (known == null) {
            known = CorpusFormat.fingerprint(this);
            fingerprint = known;
        }
        return known;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Corpus corpus
                && areasFingerprint.equals(corpus.areasFingerprint)
                && graph.equals(corpus.graph)
                && lexicon.splitting().splitsLike(corpus.lexicon.splitting())
                && removedWords().equals(corpus.removedWords())
                && counts.equals(corpus.counts);
    }

    @Override
    public int hashCode() {
        return Objects.hash(areasFingerprint, counts.rows());
    }

    @Override
    public String toString() {
        return "Corpus of " + Text.count(postCount(), "post") + " in "
                + Text.whole(idsWithPosts().size()) + " of "
                + Text.count(graph.size(), "area") + ": " + Text.count(tokenCount(), "token") + ", "
                + Text.count(vocabulary().size(), "word");
    }

    /** Other counts of the same words, which no posts stand behind. */
    Corpus with(Counts altered) {
        return new Corpus(graph, areasFingerprint, lexicon, altered, origin.altered());
    }

    /** The position of a word in the vocabulary, or a negative number if it surely has no use. */
    int positionOf(String word) {
        String token = normalize(word);
        int position = counts.find(token);
        if (position < 0 && withholdsWords && !lexicon.isRemoved(token)) {
            throw new IllegalArgumentException(
                    "This corpus has no count of " + Text.quote(word)
                            + ". Fewer than three people wrote it, or nobody did, and save(file) leaves such words out. Count the posts again, or load a file from saveForMerging(file).");
        }
        return position;
    }

    private Corpus withoutTokens(Set<String> tokens) {
        BitSet shareable = counts.shareableWords();
        Predicate<String> isPersonal = token -> counts.find(token) < 0
                ? withholdsWords && !lexicon.isRemoved(token)
                : !shareable.get(counts.find(token));
        return new Corpus(
                graph, areasFingerprint, lexicon.removing(tokens, isPersonal), counts.without(tokens), origin);
    }

    private boolean knowsAuthorsOf(AreaCounts row) {
        return row.posters.knowsAuthors() || (row.posts() == 0 && knowsAuthors());
    }

    private void requireMergeableWith(Corpus other) {
        if (!areasFingerprint.equals(other.areasFingerprint)) {
            throw new AreaEmbedException("Cannot merge corpora over different areas, or placed by different rules ("
                    + graph + "; against " + other.graph + ").");
        }
        if (!lexicon.splitting().splitsLike(other.lexicon.splitting())) {
            throw new AreaEmbedException("Cannot merge corpora with different tokenizers: " + lexicon.splitting()
                    + "; against " + other.lexicon.splitting() + ".");
        }
        if (!removedWords().equals(other.removedWords())) {
            throw new AreaEmbedException("Cannot merge corpora from which different words were removed.");
        }
    }

    Ledger requireLedger() {
        Ledger ledger = origin.ledger();
        if (ledger == null) {
            throw new AreaEmbedException(
                    "This corpus cannot be merged: save(file) keeps neither rare words nor any trace of who wrote what, so the sums would be wrong. Save the parts with saveForMerging(file).");
        }
        return ledger;
    }
}
