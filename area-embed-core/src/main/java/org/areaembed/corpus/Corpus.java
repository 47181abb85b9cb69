package org.areaembed.corpus;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.counting.Amounts;
import org.areaembed.internal.counting.Counts;
import org.areaembed.internal.counting.Ledger;
import org.areaembed.internal.counting.Recording;
import org.areaembed.internal.counting.Resampling;
import org.areaembed.internal.counting.Residents;
import org.areaembed.internal.counting.Row;
import org.areaembed.internal.counting.Tabulation;
import org.areaembed.internal.counting.Tally;
import org.areaembed.internal.forms.FormSyntax;
import org.areaembed.internal.forms.MarkedSets;
import org.areaembed.internal.placing.Groups;
import org.areaembed.internal.placing.RowAccount;
import org.areaembed.internal.privacy.Source;
import org.areaembed.internal.tokenizers.AnswerTokenizer;
import org.areaembed.internal.tokenizers.MarkingTokenizer;
import org.areaembed.internal.tokenizers.SavedTokenizer;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Provenance;
import org.areaembed.result.Table;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.spatial.AreaValues;
import org.areaembed.text.Posts;
import org.areaembed.text.Tokenizer;
import org.areaembed.text.WordTokenizer;
import org.jspecify.annotations.Nullable;

/**
 * How often each word was used in each area, with each area's posts, authors, point and neighbors. Beside these raw
 * counts stand the {@linkplain #people() counts by people}, on which findings rest. It holds no running text.
 *
 * <pre>{@code
 * Corpus counted = areas.collect(posts);
 * System.out.println(counted.report());
 * AreaValues soda = counted.rate("soda");
 * Ranking words = counted.characteristicWords(counted.idsWithPosts().get(0), 10);
 * }</pre>
 *
 * <p>In the corpus of a survey, a post is a site or a respondent, and a word is an answer to an item, such as {@code Q105=soda}.
 *
 * <p>Two corpora are equal if they have the same areas, tokenizer, removed words and counts, whatever their
 * reports. Immutable and safe to share between threads.
 */
public final class Corpus implements Serializable {
    private static final long serialVersionUID = 3;

    static final String LACKS_PEOPLE =
            "This corpus comes from a file of format version 1, which has no counts by people. To get them, count the posts again with areas.collect(posts).";

    static final String LEFT_OUT =
            "save(file) leaves such words out. Count the posts again, or load a file from saveForMerging(file).";

    static {
        Insides.declare(Recording.class, Corpus.class, Corpus::of);
        Insides.declare(Tabulation.class, Corpus.class, Corpus::of);
        Insides.declare(Corpus.class, Source.class, corpus -> corpus.source);
        Insides.declare(Corpus.class, Amounts.class, corpus -> Amounts.of(corpus.counts, corpus.source));
        Insides.declare(Corpus.class, Counts.class, corpus -> corpus.counts);
        Insides.declare(Corpus.class, Residents.class, corpus -> Residents.of(corpus.origin.ledger(), corpus.counts));
        Insides.declare(Corpus.class, SavedTokenizer.class, corpus -> corpus.tokenization.splitting());
    }

    final String areasFingerprint;
    final Tokenization tokenization;
    final Counts counts;
    final Marks marks;
    final Origin origin;
    final Source source;

    final boolean knowsAuthors;
    private final AreaGraph graph;
    private final @Nullable People people;
    private final long[] wordTotals;

    private final boolean withholdsWords;

    /** Found on first use, since every result asks for it. */
    private transient volatile @Nullable String fingerprint;

    private transient volatile @Nullable List<String> listableWords;

    Corpus(
            AreaGraph graph,
            String areasFingerprint,
            Tokenization tokenization,
            Counts counts,
            Marks marks,
            Origin origin) {
        this.graph = graph;
        this.areasFingerprint = areasFingerprint;
        this.tokenization = tokenization;
        this.counts = counts;
        this.marks = marks;
        this.origin = origin;
        this.source = Source.describedAs(tokenization.splitting().description());
        this.people = counts.people() == null ? null : new People(this, counts.people());
        this.wordTotals = counts.wordTotals();

        this.withholdsWords = counts.withholdsWords();
        this.knowsAuthors = counts.rows().stream().anyMatch(row -> row.posters.authors() > 0);
    }

    static Corpus of(Tabulation survey) {
        SavedTokenizer answers = SavedTokenizer.of(new AnswerTokenizer(survey.source()));
        return new Corpus(
                survey.graph(),
                survey.areasFingerprint(),
                new Tokenization(answers, List.of(), List.of()),
                survey.counts(),
                Marks.NONE,
                new Origin(survey.account(), null, null, false));
    }

    static Corpus of(Recording posts) {
        Tokenizer used = posts.tokenizer().tokenizer();
        if (!(used instanceof MarkingTokenizer marking)) {
            return of(posts, MarkedSets.NONE);
        }
        SavedTokenizer plain = SavedTokenizer.of(marking.words());
        return of(
                new Recording(posts.graph(), posts.areasFingerprint(), plain, posts.ledger(), posts.account()),
                MarkingTokenizer.setsOf(marking));
    }

    static Corpus of(Recording posts, MarkedSets sets) {
        Ledger ledger = posts.ledger();
        Tally tally = Tally.of(ledger, posts.graph().size());
        Origin origin = new Origin(posts.account(), tally.concentration(), ledger, false);
        Tokenization whole = new Tokenization(posts.tokenizer(), List.of(), List.of());
        return new Corpus(
                posts.graph(),
                posts.areasFingerprint(),
                whole,
                tally.counts().words(),
                Marks.of(sets, tally.counts(), ledger),
                origin);
    }

    /**
     * Counts the posts by the value of a field, such as the speaker. Each value becomes an area without neighbors,
     * within about 8 km of its first post's point or else at {@code GeoPoint.NOWHERE}. The values are saved as the
     * areas' ids. If the field names a person, as "speaker" does, each group is the author of its posts that have none.
     *
     * @param field a column of the posts, or "author"
     * @param posts read twice
     * @param tokenizer splits the text
     * @return a corpus with an area for each value
     * @throws AreaEmbedException if no post has a value
     */
    public static Corpus groupedBy(String field, Posts posts, Tokenizer tokenizer) {
        Groups groups = new Groups(field, posts);
        PlacedPosts placed = new PlacedPosts(groups.placing(posts));
        // Speakers are often given the same sentences. Posts of a town or a forum are not, whatever their tokenizer.
        boolean areTranscriptions = MarkingTokenizer.plain(tokenizer) instanceof WordTokenizer && groups.areSpeakers;
        return (areTranscriptions ? placed.keepingCopies() : placed).collect(tokenizer);
    }

    /**
     * Loads a corpus.
     *
     * @param file one that {@link #save} or {@link #saveForMerging} wrote
     * @return the corpus
     * @throws AreaEmbedException if the file is unreadable, damaged, too new or of another kind
     */
    public static Corpus load(Path file) {
        return CorpusFormat.read(file);
    }

    /**
     * Loads a corpus that was counted with a tokenizer or a step of your own, whose code no file holds.
     *
     * @param file one that {@link #save} or {@link #saveForMerging} wrote
     * @param tokenizer the one that counted it
     * @return the corpus
     * @throws AreaEmbedException if the file cannot be loaded, or was counted with another tokenizer
     */
    public static Corpus load(Path file, Tokenizer tokenizer) {
        Corpus saved = load(file);
        Tokenization given = saved.tokenization.with(MarkingTokenizer.plain(tokenizer), saved.vocabulary());
        return new Corpus(saved.graph, saved.areasFingerprint, given, saved.counts, saved.marks, saved.origin);
    }

    /**
     * Saves the counts and the report, in the library's binary format. A word that fewer than three people wrote is
     * left out, and so is all that identifies an author. Each area keeps its total of tokens. In a survey, the answers in an area of
     * under three respondents are left out too.
     *
     * @param file replaced if it exists
     * @throws IllegalArgumentException if its extension is that of another format
     * @throws AreaEmbedException if it cannot be written
     */
    public void save(Path file) {
        CorpusFormat.write(this, file);
    }

    /**
     * Saves all that a merge needs: each post's area and words, and a hash of its author. Whoever can guess an author's
     * id can find what they wrote and where, so guard this file like the posts.
     *
     * @param file replaced if it exists
     * @throws IllegalArgumentException if its extension is that of another format
     * @throws AreaEmbedException if it cannot be written, or this corpus cannot be {@linkplain #mergeAll merged}
     */
    public void saveForMerging(Path file) {
        CorpusFormat.writeForMerging(this, file);
    }

    /**
     * Writes the counts in Matrix Market format, areas by words. For counts.mtx, the rows are named in counts.areas.csv
     * and the columns in counts.words.csv. It leaves out what {@link #save} does.
     *
     * @param file replaced if it exists; a name that ends in .gz compresses it
     * @throws IllegalArgumentException if its extension is that of another format
     * @throws AreaEmbedException if a file cannot be written
     */
    public void exportMatrixMarket(Path file) {
        CorpusFormat.writeMatrixMarket(this, file);
    }

    /** {@return the id of every area, with or without posts} */
    public List<String> ids() {
        return graph.ids();
    }

    /** {@return the ids of the areas that have a post} */
    public List<String> idsWithPosts() {
        return ids().stream().filter(id -> postCount(id) > 0).toList();
    }

    /** {@return the areas' ids, points and neighbors} */
    public AreaGraph graph() {
        return graph;
    }

    /** {@return the posts in all areas, copies included} */
    public long postCount() {
        return counts.rows().stream().mapToLong(Row::posts).sum();
    }

    /**
     * {@return the posts in an area, copies included}
     *
     * @param id an area's id
     * @throws IllegalArgumentException if there is no such area
     */
    public long postCount(String id) {
        return rowOf(id).posts();
    }

    /** {@return the tokens in all areas} */
    public long tokenCount() {
        return counts.rows().stream().mapToLong(Row::tokens).sum();
    }

    /**
     * {@return the tokens in an area}
     *
     * @param id an area's id
     * @throws IllegalArgumentException if there is no such area
     */
    public long tokenCount(String id) {
        return rowOf(id).tokens();
    }

    /**
     * {@return the uses of a word in all areas} A loaded corpus that left out rare words cannot tell them from words
     * that nobody used, and its count of a wildcard lacks them.
     *
     * @param word a word as a user would type it, a wildcard, or a counted phrase or {@linkplain Variant pattern}
     * @throws IllegalArgumentException if it is a phrase or pattern that was never {@linkplain Variants#tokenizer() counted}, or the corpus was
     *     loaded without its rare words and lacks this one
     */
    public long count(String word) {
        if (isToken(word)) {
            int position = counts.find(word);
            return position < 0 ? 0 : wordTotals[position];
        }
        return Arrays.stream(counts(word)).sum();
    }

    /**
     * {@return the uses of a word in one area}
     *
     * @param id an area's id
     * @param word a word as a user would type it, a wildcard, or a counted phrase or {@linkplain Variant pattern}
     * @throws IllegalArgumentException if there is no such area, or {@link #count(String)} refuses the word
     */
    public long count(String id, String word) {
        return columnOf(word).uses(graph.indexOf(id));
    }

    /**
     * {@return the uses of a word in each area, in the order of {@link #ids()}}
     *
     * @param word a word as a user would type it, a wildcard, or a counted phrase or {@linkplain Variant pattern}
     * @throws IllegalArgumentException if {@link #count(String)} refuses the word
     */
    public long[] counts(String word) {
        return Arrays.stream(columnOf(word).uses())
                .mapToLong(uses -> (long) uses)
                .toArray();
    }

    /**
     * {@return the corpus counted by people}
     *
     * @throws AreaEmbedException unless it {@link #countsPeople()}
     */
    public People people() {
        if (people == null) {
            throw new AreaEmbedException(LACKS_PEOPLE);
        }
        return people;
    }

    /** {@return whether it has {@link #people()}, which only a corpus from a file of format version 1 lacks} */
    public boolean countsPeople() {
        return people != null;
    }

    /**
     * {@return the number of different known authors in an area, or nothing unless most of its posts name one}
     *
     * @param id an area's id
     * @throws IllegalArgumentException if there is no such area
     */
    public OptionalInt authorCount(String id) {
        Row row = rowOf(id);
        return knowsAuthorsOf(row) ? OptionalInt.of(row.posters.authors()) : OptionalInt.empty();
    }

    /**
     * {@return whether an area has posts, but of only one or two people} Where authors are unknown, a post stands for a
     * person. The site of a survey is no person.
     *
     * @param id an area's id
     * @throws IllegalArgumentException if there is no such area
     */
    public boolean hasFewAuthors(String id) {
        return rowOf(id).posters.areFew() && source != Source.SITES;
    }

    /**
     * {@return how many known authors used a word in an area, where 3 means three or more; nothing if they are unknown}
     *
     * @param id an area's id
     * @param word a word or a listed phrase, as a user would type it
     * @throws IllegalArgumentException if there is no such area, or {@link #count(String)} refuses the word, or it has a wildcard
     */
    public OptionalInt authorCount(String id, String word) {
        // The authors of several words cannot be added up.
        int authors =
                columnOf(isToken(word) ? word : FormSyntax.requirePlain(word)).leastAuthors(graph.indexOf(id));
        return knowsAuthorsOf(rowOf(id)) ? OptionalInt.of(authors) : OptionalInt.empty();
    }

    /** {@return every token counted, in the order of {@link String#compareTo}} */
    public List<String> vocabulary() {
        return counts.vocabulary();
    }

    /**
     * {@return an area's raw counts and their weights, for writing an embedder}
     *
     * @param id an area's id
     * @throws IllegalArgumentException if there is no such area
     */
    public AreaCounts row(String id) {
        return new AreaCounts(rowOf(id));
    }

    /**
     * Finds the words that most set the people of an area apart from all others.
     *
     * @param id an area's id
     * @param count the most words to list
     * @return the words, the most characteristic first
     * @throws IllegalArgumentException if an area is unknown, or the count is under 1
     * @throws AreaEmbedException unless the corpus {@link #countsPeople()}
     */
    public Ranking characteristicWords(String id, int count) {
        return characteristicWords(List.of(id), count);
    }

    /**
     * Finds the words that most set the people of some areas apart from the rest, by the z-score of their log odds
     * ratio with a Dirichlet prior. Handles, links and addresses are left out, and so is a word unless three of those
     * people used it.
     *
     * @param ids the areas, which are pooled
     * @param count the most words to list
     * @return the words, the most characteristic first
     * @throws IllegalArgumentException if an area is unknown, or the count is under 1
     * @throws AreaEmbedException unless the corpus {@link #countsPeople()}
     */
    public Ranking characteristicWords(Collection<String> ids, int count) {
        return characteristicWords(ids, count, token -> true);
    }

    /**
     * Finds the characteristic words of some areas among the tokens that pass a test.
     *
     * @param ids the areas, which are pooled
     * @param count the most words to list
     * @param isWanted such as a {@link WordFilter}
     * @return the words, the most characteristic first
     * @throws IllegalArgumentException if an area is unknown, or the count is under 1
     * @throws AreaEmbedException unless the corpus {@link #countsPeople()}
     */
    public Ranking characteristicWords(Collection<String> ids, int count, Predicate<String> isWanted) {
        return people().characteristicWords(Text.some(ids), ids, count, isWanted);
    }

    /**
     * {@return the tokens that may be shown: no handle, link or address, and none that fewer than three people wrote}
     */
    public List<String> listableWords() {
        if (listableWords == null) {
            listableWords = counts.listableWords(tokenizer()).stream()
                    .mapToObj(vocabulary()::get)
                    .toList();
        }
        return listableWords;
    }

    /**
     * Lists the words that a wildcard matches. Like every list, it leaves out the words of fewer than three people.
     *
     * @param form such as {@code lijep*}
     * @return the columns {@code word}, {@code uses} and {@code people}, the most used first; a phrase or pattern has one row
     * @throws IllegalArgumentException if it misuses a sign, or is a phrase or pattern that was never counted
     */
    public Table matches(String form) {
        Lookup lookup = Lookup.of(form, this);
        return MatchTables.of(List.of(form), lookup, lookup.columns(), this).select("word", "uses", "people");
    }

    /**
     * {@return the tokens that a form is made of, sorted: its own words, and all that its wildcards match} Like the vocabulary, they
     * include what only one person wrote.
     *
     * @param form a word, a phrase or a {@linkplain Variant pattern}, which need not have been counted
     * @throws IllegalArgumentException if it misuses a sign, or the tokenizer drops it
     */
    public List<String> tokensOf(String form) {
        return List.copyOf(Lookup.of(form, this).matched());
    }

    /**
     * {@return a word's uses per thousand tokens, in each area with text} The tokens are its evidence. Spatial tests
     * take {@link People#rate} in its place. In a survey, it is {@link People#rate}, which is of those who answered the item.
     *
     * @param word a word as a user would type it, a wildcard, or a counted phrase or {@linkplain Variant pattern}
     * @throws IllegalArgumentException if {@link #count(String)} refuses the word
     */
    public AreaValues rate(String word) {
        if (source.isQuestionnaire()) {
            return people().rate(word);
        }
        long[] uses = counts(word);
        double[] tokens = counts.rows().stream().mapToDouble(Row::tokens).toArray();
        double[] rates = new double[uses.length];
        Arrays.setAll(rates, area -> 1000.0 * uses[area] / tokens[area]);
        boolean isPersonal =
                countsPeople() && Arrays.stream(people().weights(word)).sum() == 0;
        String label = labelOf(word);
        return new AreaValues(label + " per 1,000 words", graph, rates)
                .withProvenance(provenanceOf("rate(" + label + ")"))
                .withEvidence(tokens, "word", Coverage.ENOUGH_TOKENS)
                .withFewAuthors(id -> hasFewAuthors(id) || (isPersonal && uses[graph.indexOf(id)] > 0))
                .testedAs(() -> people().rate(word));
    }

    /**
     * {@return a control in which place means nothing} The counts are permuted among areas with similar amounts of
     * text.
     *
     * @param seed seeds the permutation
     */
    public Corpus shuffled(long seed) {
        return altered(all -> Resampling.shuffled(all, seed));
    }

    /**
     * {@return a bootstrap sample} Each word gets a random weight with a mean of one, and each count is drawn anew from
     * a Poisson distribution about its weighted value. The documents stay the same. To vary who was heard, use {@link
     * People#resampled}.
     *
     * @param seed seeds the draws
     */
    public Corpus resampled(long seed) {
        return altered(all -> Resampling.tokens(all, seed));
    }

    /**
     * {@return the token under which a word is counted here}
     *
     * @param word a word or a listed phrase, as a user would type it
     * @throws IllegalArgumentException if it has a wildcard, or the tokenizer does not make one token of it
     * @throws AreaEmbedException if it is no known token, and the corpus was loaded without its tokenizer
     */
    public String normalize(String word) {
        // A stemmer may change its own output again, so a known token stands for itself.
        return isToken(word) ? word : tokenization.requireTokenizer().normalize(FormSyntax.requirePlain(word));
    }

    /**
     * Splits a text as this corpus did, less its removed words. An embedder that reads posts must use this.
     *
     * @param text a post's text
     * @return its tokens, in order
     * @throws AreaEmbedException if the corpus was loaded without its tokenizer
     */
    public List<String> tokenize(String text) {
        return tokenization.requireTokenizer().tokenize(text).stream()
                .filter(token -> !tokenization.isRemoved(token))
                .toList();
    }

    /** {@return the {@link Tokenizer#description()} of the tokenizer that counted this corpus} */
    public String tokenizer() {
        return tokenization.splitting().description();
    }

    /** {@return the tokenizer that counted this corpus, unless the corpus was loaded without it} */
    public Optional<Tokenizer> usedTokenizer() {
        return Optional.ofNullable(tokenization.splitting().tokenizer());
    }

    /** {@return the tokens that {@link #without} took out, sorted} */
    public List<String> removedWords() {
        return tokenization.removed();
    }

    /**
     * Makes a corpus in which some words were never used. Posts and authors per area stay as they are.
     *
     * @param words words, wildcards or listed phrases; of any other phrase or pattern, all its {@linkplain #tokensOf tokens} go
     * @return the smaller corpus
     * @throws AreaEmbedException if the tokenizer cuts words into pieces, or the corpus was loaded without it
     */
    public Corpus without(Collection<String> words) {
        if (!tokenization.requireTokenizer().keepsWordsWhole()) {
            throw new AreaEmbedException("Words cannot be removed from this corpus: its tokenizer (" + tokenizer()
                    + ") cuts them into pieces that other words share.");
        }
        return withoutTokens(words.stream()
                .flatMap(word -> isToken(word) ? Stream.of(word) : tokensOf(word).stream())
                .toList());
    }

    /**
     * Makes a corpus in which some words were never used, as {@link #without(Collection)} does.
     *
     * @param words words, wildcards or listed phrases; of any other phrase or pattern, all its {@linkplain #tokensOf tokens} go
     * @return the smaller corpus
     * @throws AreaEmbedException if the tokenizer cuts words into pieces, or the corpus was loaded without it
     */
    public Corpus without(String... words) {
        return without(List.of(words));
    }

    /**
     * {@return the corpus of both sets of posts, exactly as if they had been counted together}
     *
     * @param other counted over the same areas, in the same way
     * @throws AreaEmbedException if {@link #mergeAll} refuses the two
     */
    public Corpus merge(Corpus other) {
        return mergeAll(List.of(this, other));
    }

    /**
     * Merges many corpora in one pass, exactly as if their posts had been counted together. Its threads and progress
     * are those of the surrounding {@link org.areaembed.settings.Pipeline}.
     *
     * @param parts counted over the same areas, in the same way
     * @return the corpus of all their posts
     * @throws IllegalArgumentException if there are no parts
     * @throws AreaEmbedException if the areas, placing rules, tokenizers, counted variants or removed words differ, or a part was
     *     shuffled, resampled or loaded from a file that {@link #save} wrote
     */
    public static Corpus mergeAll(List<Corpus> parts) {
        Check.atLeast("the number of parts", parts.size(), 1);
        // The whole keeps the earlier rules of splitting if any part has them.
        Corpus first = parts.stream()
                .filter(part -> part.tokenization.splitting().hasEarlierRules())
                .findFirst()
                .orElse(parts.get(0));
        Ledger ledger = Ledger.join(parts.stream().map(Corpus::requireLedger).toList());
        parts.forEach(first::requireMergeableWith);
        RowAccount account =
                RowAccount.sum(parts.stream().map(part -> part.origin.account()).toList());
        SavedTokenizer tokenizer = first.tokenization.splitting().withoutOutcome();
        Recording all = new Recording(first.graph, first.areasFingerprint, tokenizer, ledger, account);
        return of(all, first.marks.sets()).withoutTokens(first.removedWords());
    }

    /** {@return a row for each area, with the columns id, posts and tokens} */
    public Table toTable() {
        return Table.of(ids())
                .text("id", id -> id)
                .whole("posts", this::postCount)
                .whole("tokens", this::tokenCount)
                .build();
    }

    /** {@return what became of every row read, and whether there are enough posts for these areas} */
    public CorpusReport report() {
        return new CorpusReport(this);
    }

    /**
     * {@return a short hash of the areas, the tokenizer and the counts} Saving and loading does not change it, unless
     * the corpus is of format version 1.
     */
    public String fingerprint() {
        if (fingerprint == null) {
            fingerprint = CorpusFormat.fingerprint(this);
        }
        return fingerprint;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Corpus corpus
                && areasFingerprint.equals(corpus.areasFingerprint)
                && graph.equals(corpus.graph)
                && tokenization.splitting().splitsLike(corpus.tokenization.splitting())
                && removedWords().equals(corpus.removedWords())
                && counts.equals(corpus.counts)
                && marks.equals(corpus.marks);
    }

    @Override
    public int hashCode() {
        return Objects.hash(areasFingerprint, counts.rows());
    }

    @Override
    public String toString() {
        return "Corpus of " + Text.count(postCount(), source == Source.POSTS ? "post" : source.person) + " in "
                + Text.whole(idsWithPosts().size()) + " of "
                + Text.count(graph.size(), "area") + ": "
                + Text.count(tokenCount(), source.isQuestionnaire() ? "answer" : "token") + ", "
                + Text.count(vocabulary().size(), source.isQuestionnaire() ? "different answer" : "word");
    }

    Ledger requireLedger() {
        if (source != Source.POSTS) {
            throw new AreaEmbedException(
                    "The corpus of a survey cannot be merged. Put the rows of all parts in one table, and read that.");
        }
        return origin.requireLedger();
    }

    Provenance provenanceOf(String method) {
        return Provenance.of(method, fingerprint());
    }

    /** Other counts of the same words, which no posts stand behind. */
    Corpus altered(UnaryOperator<Counts> change) {
        return new Corpus(
                graph,
                areasFingerprint,
                tokenization,
                change.apply(counts),
                marks.altered(counts, change),
                origin.altered());
    }

    boolean isToken(String word) {
        return counts.find(word) >= 0 || tokenization.isRemoved(word);
    }

    /** Whether a file may have left a token out, so that its count is unknown. */
    boolean mayWithhold(Column column) {
        return withholdsWords
                && column.tokens.stream()
                        .anyMatch(token -> !isToken(token) && marks.counts().find(token) < 0);
    }

    /** What a query counts. A token that has a star, as a custom tokenizer's may, stands for itself. */
    Column columnOf(String word) {
        Column column = isToken(word)
                ? new Column(counts, List.of(word))
                : Lookup.of(word, this).columns().get(0);
        if (mayWithhold(column) || (withholdsWords && column.tokens.isEmpty())) {
            throw new IllegalArgumentException("This corpus has no count of " + Text.quote(word)
                    + ". Fewer than three people wrote it, or nobody did, and " + LEFT_OUT);
        }
        return column;
    }

    /** What results call a query. */
    String labelOf(String word) {
        if (isToken(word)) {
            return word;
        }
        return FormSyntax.isUsedIn(word) || Lookup.of(word, this).rivals.needsText() ? word.strip() : normalize(word);
    }

    /** Those of some tokens that may be shown. */
    List<String> listable(List<String> tokens) {
        return tokens.stream()
                .filter(token -> Collections.binarySearch(listableWords(), token) >= 0)
                .toList();
    }

    Row rowOf(String id) {
        return counts.rows().get(graph.indexOf(id));
    }

    Corpus withoutTokens(List<String> tokens) {
        if (tokens.isEmpty()) {
            return this;
        }
        BitSet shareable = counts.shareableWords();
        Predicate<String> isPersonal = token -> counts.find(token) < 0
                ? withholdsWords && !tokenization.isRemoved(token)
                : !shareable.get(counts.find(token));
        return new Corpus(
                graph,
                areasFingerprint,
                tokenization.removing(tokens, isPersonal),
                counts.without(tokens),
                marks,
                origin);
    }

    private boolean knowsAuthorsOf(Row row) {
        return row.posters.knowsAuthors() || (row.posts() == 0 && knowsAuthors);
    }

    private void requireMergeableWith(Corpus other) {
        if (!areasFingerprint.equals(other.areasFingerprint)) {
            throw new AreaEmbedException("Cannot merge corpora over different areas, or placed by different rules ("
                    + graph + "; against " + other.graph + ").");
        }
        SavedTokenizer own = tokenization.splitting();
        SavedTokenizer theirs = other.tokenization.splitting();
        if (!own.splitsLike(theirs)
                || !own.agreesOn(vocabulary(), theirs)
                || !theirs.agreesOn(other.vocabulary(), own)) {
            throw new AreaEmbedException("Cannot merge corpora with different tokenizers: "
                    + (own.splitsLike(theirs)
                            ? "they split some of the counted words differently."
                            : own + "; against " + theirs + "."));
        }
        own.requireSameRules(theirs, other.vocabulary());
        if (!marks.sets().equals(other.marks.sets())) {
            throw new AreaEmbedException(
                    "Cannot merge corpora that counted different phrases or patterns. Count every part with the tokenizer() of the same variants.");
        }
        if (!removedWords().equals(other.removedWords())) {
            throw new AreaEmbedException("Cannot merge corpora from which different words were removed.");
        }
    }
}
