package org.areaembed.corpus;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.Check;
import org.areaembed.internal.Hashes;
import org.areaembed.internal.Privacy;
import org.areaembed.internal.Text;
import org.areaembed.internal.Workers;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.spatial.AreaValues;
import org.areaembed.text.Posts;
import org.areaembed.text.Tokenizer;
import org.jspecify.annotations.Nullable;

/**
 * How often each word was used in each area, with each area's posts, authors, point and neighbors. It holds no running
 * text, and no count is pruned. Immutable and safe to share between threads.
 *
 * <p>Two corpora are equal if they have the same areas, tokenizer, removed words and counts, whatever their reports.
 */
public final class Corpus implements Serializable {
    private static final long serialVersionUID = 1;

    /** The authors of a word in an area are counted exactly up to this number, which then means "or more". */
    public static final int AUTHOR_CAP = 3;

    /** A word's rate in less text than this is marked as thin. */
    public static final int ENOUGH_TOKENS_FOR_RATE = 1000;

    final String areasFingerprint;
    final Lexicon lexicon;
    final Counts counts;
    final RowAccount account;

    private final AreaGraph graph;
    private final long[] wordTotals;
    private final long tokenCount;
    private final boolean knowsAuthors;

    /** Found on first use, since every result asks for it. */
    private transient volatile @Nullable String fingerprint;

    Corpus(AreaGraph graph, String areasFingerprint, Lexicon lexicon, Counts counts, RowAccount account) {
        this.graph = graph;
        this.areasFingerprint = areasFingerprint;
        this.lexicon = lexicon;
        this.counts = counts;
        this.account = account;
        this.wordTotals = counts.wordTotals();
        this.tokenCount = Arrays.stream(wordTotals).sum();
        this.knowsAuthors = counts.rows().stream().anyMatch(row -> row.authors > 0);
    }

    /**
     * Counts the posts by the value of a field, such as the speaker. Each value becomes an area without neighbors, at its first
     * post's point or else at {@code GeoPoint.NOWHERE}.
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
                saved.graph, saved.areasFingerprint, saved.lexicon.with(tokenizer), saved.counts, saved.account);
    }

    /** Saves the counts and the report, and nothing that identifies an author. */
    public void save(Path file) {
        CorpusFormat.write(this, file, false);
    }

    /**
     * Also saves a hash of each author, without which a loaded corpus with authors cannot be merged. Whoever can guess
     * an author's id can find that author's rarer words in this file, so guard it like the posts.
     */
    public void saveForMerging(Path file) {
        requireMergeable();
        CorpusFormat.write(this, file, true);
    }

    /**
     * Writes the counts in Matrix Market format, areas by words. For counts.mtx, the rows are named in counts.areas.csv and the
     * columns in counts.words.csv.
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
        return account.kept();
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

    /** The uses of a word or a listed phrase in all areas. */
    public long count(String word) {
        int position = counts.find(normalize(word));
        return position < 0 ? 0 : wordTotals[position];
    }

    /** The uses of a word or a listed phrase in one area. A phrase that was never counted is an error. */
    public long count(String id, String word) {
        AreaCounts row = row(id);
        int cell = row.find(counts.find(normalize(word)));
        return cell < 0 ? 0 : row.count(cell);
    }

    /** The uses of a word or a listed phrase in each area, in the order of {@link #ids()}. */
    public long[] counts(String word) {
        int position = counts.find(normalize(word));
        return counts.rows().stream()
                .mapToLong(row -> {
                    int cell = row.find(position);
                    return cell < 0 ? 0 : row.count(cell);
                })
                .toArray();
    }

    /** Whether any post had an author. */
    public boolean knowsAuthors() {
        return knowsAuthors;
    }

    /** The number of different known authors in an area, or nothing unless most of its posts name one. */
    public OptionalInt authorCount(String id) {
        AreaCounts row = row(id);
        return knowsAuthorsOf(row) ? OptionalInt.of(row.authors) : OptionalInt.empty();
    }

    /** Whether the area's posts are known to come from only one or two people. */
    public boolean hasFewAuthors(String id) {
        return postCount(id) > 0 && authorCount(id).orElse(AUTHOR_CAP) < AUTHOR_CAP;
    }

    /** The areas in sets that share their only author, as far as is known. A corpus that was loaded from a plain save does not know. */
    public Collection<List<String>> idsBySoleAuthor() {
        return ids().stream()
                .collect(Collectors.groupingBy(
                        id -> {
                            AuthorMarks marks = row(id).marks;
                            return marks != null && marks.hashes.length == 1 ? (Object) marks.hashes[0] : id;
                        },
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values();
    }

    /** How many known authors used a word in an area, up to {@link #AUTHOR_CAP}, or nothing if they are unknown. */
    public OptionalInt authorCount(String id, String word) {
        AreaCounts row = row(id);
        int cell = row.find(counts.find(normalize(word)));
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

    /** An area's raw counts, for writing an embedder. */
    public AreaCounts row(String id) {
        return counts.rows().get(graph.indexOf(id));
    }

    /** The words that most set an area's own text apart from all other areas'. */
    public Ranking characteristicWords(String id, int count) {
        return characteristicWords(List.of(id), count);
    }

    /**
     * The words that most set some areas' pooled text apart from the rest, by the z-score of their log odds ratio.
     * Handles, links and addresses are left out, and so is a word unless three authors used it in one of the areas.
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
        return CharacteristicWords.of(
                this, wordTotals, place, new LinkedHashSet<>(ids), Check.atLeast("count", count, 1), isWanted);
    }

    /** The tokens that may be shown to people: no handle, link or address, and none unless three authors used it in one area. */
    public List<String> listableWords() {
        return ListableWords.widelyUsed(this, ids())
                .mapToObj(vocabulary()::get)
                .filter(Privacy::isImpersonal)
                .toList();
    }

    /** A word's uses per thousand tokens in each area with text. The tokens are its evidence. */
    public AreaValues rate(String word) {
        long[] uses = counts(word);
        double[] tokens = counts.rows().stream().mapToDouble(AreaCounts::tokens).toArray();
        double[] rates = new double[uses.length];
        Arrays.setAll(rates, area -> 1000.0 * uses[area] / tokens[area]);
        return new AreaValues(normalize(word) + " per 1,000 words", graph, rates)
                .withEvidence(tokens, "word", ENOUGH_TOKENS_FOR_RATE);
    }

    /** A control in which place means nothing: areas with similar amounts of text swap it at random. */
    public Corpus shuffled(long seed) {
        return new Corpus(graph, areasFingerprint, lexicon, Resampling.shuffled(counts, seed), account);
    }

    /**
     * A bootstrap sample: each word gets a random weight with a mean of one, and each count is drawn anew from a Poisson
     * distribution about its weighted value. Authors and posts cannot be resampled, since a corpus keeps only their sums.
     */
    public Corpus resampled(long seed) {
        return new Corpus(graph, areasFingerprint, lexicon, Resampling.resampled(counts, seed), account);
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
        Set<String> tokens = words.stream().map(this::normalize).collect(Collectors.toSet());
        return new Corpus(graph, areasFingerprint, lexicon.removing(tokens), counts.without(tokens), account);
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
        parts.forEach(first::requireMergeableWith);
        return new Corpus(
                first.graph,
                first.areasFingerprint,
                first.lexicon,
                Counts.sum(parts.stream().map(part -> part.counts).toList(), Workers.available()),
                RowAccount.sum(parts.stream().map(part -> part.account).toList()));
    }

    /** What became of every row read, and whether the data can carry these areas. */
    public CorpusReport report() {
        return new CorpusReport(account, new Coverage(graph, counts.rows()));
    }

    /** A short hash of everything that equality compares. */
    public String fingerprint() {
        String known = fingerprint;
        if (known == null) {
            known = Hashes.fingerprint(out -> CorpusFormat.writeContent(this, out));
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

    private boolean knowsAuthorsOf(AreaCounts row) {
        return row.knowsAuthors() || (row.posts == 0 && knowsAuthors());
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
        other.requireMergeable();
    }

    private void requireMergeable() {
        if (!counts.canMerge()) {
            throw new AreaEmbedException("This corpus cannot be merged: save(file) keeps no trace of who its authors"
                    + " were, so one could be counted twice. Save the parts with saveForMerging(file).");
        }
    }
}
