package org.areaembed.usage;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.areaembed.AreaEmbedException;
import org.areaembed.Progress;
import org.areaembed.internal.counting.PostWeights;
import org.areaembed.internal.privacy.Privacy;
import org.areaembed.internal.threads.Workers;
import org.areaembed.internal.wording.Text;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;

/** Cleans posts as Garimella et al. (2023) do, and sorts out the groups that are too small. */
final class WritingsReader {
    /** Only with attributes that have values, so that "a <b and c> d" stays text. */
    private static final Pattern TAG = Pattern.compile(
            "(?is)<(script|style)\\b[^<>]*+>[^<]*+</\\1>|<!--[^<>]*+>|</?[a-z][a-z0-9:]*+\\s*+(?:[\\w:-]++\\s*+=[^<>]*+)?/?>");

    private final WordUsage settings;
    private final Predicate<String> isImpersonal;
    private final Map<String, Integer> forms = new LinkedHashMap<>();
    private final Set<String> dictionary;

    /** The posts' language is not known while they are read, so the dictionary's decides. */
    private final Lemmatizer dictionaryLemmatizer;

    private final Map<String, Integer> authors = new HashMap<>();
    private final Map<String, List<Writings.Entry>> byGroup = new TreeMap<>();
    private final Map<String, Long> dropped = new TreeMap<>();
    private final Map<String, Boolean> isWord = new HashMap<>();
    private final Map<String, Boolean> isInDictionary = new HashMap<>();
    private final PostWeights.Builder recorded;
    private int kept;
    private long accepted;
    private long grouped;

    private WritingsReader(WordUsage settings) {
        this.settings = settings;
        this.isImpersonal = Privacy.impersonalFor(settings.tokenizer.description());
        this.recorded = new PostWeights.Builder(settings.tokenizer);
        this.dictionary = tokensOf(settings.dictionary);
        this.dictionaryLemmatizer = lemmatizerFor(English.isLanguageOf(dictionary));
    }

    static Writings read(Posts posts, Grouping grouping, WordUsage settings) {
        WritingsReader reader = new WritingsReader(settings);
        grouping.source().forEach(reader.counting(posts), reader::add);
        reader.drop("no " + grouping.name(), reader.accepted - reader.grouped);
        Workers.report("Reading posts", reader.accepted, reader.accepted);
        return reader.finish(grouping);
    }

    private Posts counting(Posts posts) {
        return new Posts() {
            @Override
            public void scan(Sink sink) {
                posts.scan(new Sink() {
                    @Override
                    public void accept(Post post, long line) {
                        if (++accepted % 5000 == 0) {
                            Workers.report("Reading posts", accepted, Progress.UNKNOWN);
                        }
                        sink.accept(post, line);
                    }

                    @Override
                    public void drop(String reason, long line) {
                        WritingsReader.this.drop(reason, 1);
                        sink.drop(reason, line);
                    }
                });
            }
        };
    }

    private void add(String group, Post post) {
        grouped++;
        List<Writings.Entry> own = byGroup.computeIfAbsent(group, key -> new ArrayList<>());
        if (post.author().isEmpty()) {
            drop("no author", 1);
            return;
        }
        List<String> words = settings
                .tokenizer
                .tokenize(TAG.matcher(post.text()).replaceAll(" "))
                .stream()
                .filter(token -> isWord.computeIfAbsent(token, this::isWord))
                .toList();
        if (words.size() < settings.minimumWords) {
            drop("under " + Text.count(settings.minimumWords, "word"), 1);
        } else if (!dictionary.isEmpty()
                && 4 * words.stream().filter(this::isForeign).count() > words.size()) {
            drop("over a quarter of its words are not in the dictionary", 1);
        } else {
            recorded.add(post, words);
            own.add(new Writings.Entry(
                    kept++,
                    words.stream()
                            .mapToInt(word -> forms.computeIfAbsent(word, key -> forms.size()))
                            .toArray(),
                    authors.computeIfAbsent(post.author().get(), key -> authors.size()),
                    -1));
        }
    }

    private Writings finish(Grouping grouping) {
        List<String> found = List.copyOf(byGroup.keySet());
        List<String> nameable = byGroup.entrySet().stream()
                .filter(group -> grouping.hasPublicNames() || Privacy.isEnough(Writings.authorsOf(group.getValue())))
                .map(Map.Entry::getKey)
                .toList();
        Set<Integer> wanted = found.isEmpty()
                ? Set.of()
                : settings.groups.stream()
                        .map(group -> Grouping.find(group, found, nameable))
                        .collect(Collectors.toSet());
        List<String> groups = new ArrayList<>();
        List<Writings.Entry> posts = new ArrayList<>();
        Map<String, Integer> small = new TreeMap<>();
        int position = 0;
        for (Map.Entry<String, List<Writings.Entry>> group : byGroup.entrySet()) {
            int authorCount = Writings.authorsOf(group.getValue());
            if (!wanted.isEmpty() && !wanted.contains(position++)) {
                drop("in a group that was not asked for", group.getValue().size());
            } else if (authorCount < settings.minimumAuthors) {
                small.put(group.getKey(), authorCount);
                drop("in a group with too few authors", group.getValue().size());
            } else {
                group.getValue()
                        .forEach(post -> posts.add(
                                new Writings.Entry(post.number(), post.words(), post.author(), groups.size())));
                groups.add(group.getKey());
            }
        }
        int smallCount = small.size();
        // A group that the caller asked for by name is no secret.
        if (wanted.isEmpty()) {
            small.keySet().retainAll(Set.copyOf(nameable));
        }
        Writings writings = new Writings(
                grouping.name(),
                List.copyOf(groups),
                posts,
                settings.keepsCopies ? new BitSet() : recorded.copies(),
                vocabularyOf(posts),
                Collections.unmodifiableMap(small),
                smallCount - small.size(),
                Collections.unmodifiableMap(dropped));
        if (groups.size() < 2) {
            throw new AreaEmbedException(explainTooFewGroups(writings));
        }
        return writings;
    }

    /** English rules are for English alone: they would make "hau" of "haus", and a stop word of "was". */
    private Vocabulary vocabularyOf(List<Writings.Entry> posts) {
        BitSet isStopWord = new BitSet();
        forms.forEach((form, number) -> isStopWord.set(number, English.STOP_WORDS.contains(form)));
        long words = posts.stream().mapToLong(post -> post.words().length).sum();
        long stopWords = posts.stream()
                .flatMapToInt(post -> IntStream.of(post.words()))
                .filter(isStopWord::get)
                .count();
        boolean isEnglish =
                English.isLanguageOf(stopWords, words) || settings.lemmatizer.equals(Optional.of(Lemmatizer.english()));
        return new Vocabulary(
                List.copyOf(forms.keySet()),
                lemmatizerFor(isEnglish),
                tokensOf(settings.stopWords.orElse(isEnglish ? English.STOP_WORDS : Set.of())));
    }

    private Lemmatizer lemmatizerFor(boolean isEnglish) {
        return settings.lemmatizer.orElse(isEnglish ? Lemmatizer.english() : Lemmatizer.none());
    }

    private String explainTooFewGroups(Writings writings) {
        String advice = authors.isEmpty() && dropped.containsKey("no author")
                ? " The posts need authors, so that nobody is both trained and tested on. Name their column with authorColumn(name)."
                : dropped.containsKey("under " + Text.count(settings.minimumWords, "word"))
                        ? " Shorter posts count with minimumWords(n)."
                        : "";
        return "Nothing can be scored: two groups by " + writings.grouping() + " need at least "
                + settings.minimumAuthors + " authors each, but "
                + (writings.groups().isEmpty()
                        ? "none has"
                        : "only " + Text.quote(writings.groups().get(0)) + " has") + "."
                + writings.describeOmissions().replace('\n', ' ') + advice;
    }

    private boolean isForeign(String token) {
        return !isInDictionary.computeIfAbsent(
                token,
                word -> word.codePoints().noneMatch(Character::isLetter)
                        || dictionary.contains(word)
                        || dictionary.contains(dictionaryLemmatizer.lemma(word)));
    }

    private Set<String> tokensOf(Set<String> words) {
        return words.stream()
                .flatMap(word -> settings.tokenizer.tokenize(word).stream())
                .collect(Collectors.toUnmodifiableSet());
    }

    private void drop(String reason, long posts) {
        if (posts > 0) {
            dropped.merge(reason, posts, Long::sum);
        }
    }

    private boolean isWord(String token) {
        return !token.isBlank() && isImpersonal.test(token);
    }
}
