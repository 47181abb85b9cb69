package org.areaembed.usage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ObjIntConsumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.internal.forms.FormSyntax;
import org.areaembed.internal.privacy.Privacy;

/** Chooses the words to score, and finds the posts that have them. */
final class TargetWords {
    private static final Pattern PLAIN_WORD = Pattern.compile("(?:\\p{L}\\p{M}*){3,50}");

    private TargetWords() {}

    /** The words that the settings ask for, by their lemmas. Of two with one lemma, the first names both. */
    static Map<String, String> of(Writings writings, WordUsage settings) {
        Map<String, String> words = new LinkedHashMap<>();
        if (settings.words.isEmpty()) {
            mostFrequent(writings, settings.topWords).forEach(lemma -> words.put(lemma, lemma));
        }
        settings.words.forEach(word -> words.putIfAbsent(lemmaOf(word, writings, settings), word.strip()));
        return words;
    }

    static String lemmaOf(String word, Writings writings, WordUsage settings) {
        return writings.vocabulary().lemmatizer.lemma(settings.tokenizer.normalize(FormSyntax.requirePlain(word)));
    }

    /** For each lemma, the posts that have it, in their order. */
    static List<List<Writings.Entry>> postsWith(List<String> lemmas, Writings writings) {
        Vocabulary vocabulary = writings.vocabulary();
        List<List<Writings.Entry>> posts = Stream.<List<Writings.Entry>>generate(ArrayList::new)
                .limit(lemmas.size())
                .toList();
        int[] targetOf = new int[vocabulary.lemmas.size()];
        Arrays.fill(targetOf, -1);
        IntStream.range(0, lemmas.size())
                .filter(target -> vocabulary.find(lemmas.get(target)) >= 0)
                .forEach(target -> targetOf[vocabulary.find(lemmas.get(target))] = target);
        forEachLemmaOnce(vocabulary, writings.posts(), false, (post, lemma) -> {
            if (targetOf[lemma] >= 0) {
                posts.get(targetOf[lemma]).add(post);
            }
        });
        return posts;
    }

    private static List<String> mostFrequent(Writings writings, int count) {
        List<String> lemmas = writings.vocabulary().lemmas;
        int[] least = new int[lemmas.size()];
        int[] totals = new int[least.length];
        Arrays.fill(least, Integer.MAX_VALUE);
        writings.posts().stream()
                .collect(Collectors.groupingBy(Writings.Entry::group))
                .values()
                .forEach(own -> {
                    int[] posts = new int[least.length];
                    forEachLemmaOnce(writings.vocabulary(), own, true, (post, lemma) -> posts[lemma]++);
                    Arrays.setAll(totals, lemma -> totals[lemma] + posts[lemma]);
                    Arrays.setAll(least, lemma -> Math.min(least[lemma], posts[lemma]));
                });
        // A word is named in the result even if it is not scored, so it must not be one person's own.
        int[] authors = authorsOfEach(writings);
        return IntStream.range(0, least.length)
                .filter(lemma -> least[lemma] > 0
                        && Privacy.isEnough(authors[lemma])
                        && PLAIN_WORD.matcher(lemmas.get(lemma)).matches())
                .boxed()
                .sorted(Comparator.comparingInt((Integer lemma) -> -least[lemma])
                        .thenComparingInt(lemma -> -totals[lemma])
                        .thenComparing(lemmas::get))
                .limit(count)
                .map(lemmas::get)
                .toList();
    }

    private static int[] authorsOfEach(Writings writings) {
        int[] authors = new int[writings.vocabulary().lemmas.size()];
        int[] last = new int[authors.length];
        List<Writings.Entry> byAuthor = writings.posts().stream()
                .filter(post -> !writings.copies().get(post.number()))
                .sorted(Comparator.comparingInt(Writings.Entry::author))
                .toList();
        forEachLemmaOnce(writings.vocabulary(), byAuthor, true, (post, lemma) -> {
            authors[lemma] += last[lemma] == post.author() + 1 ? 0 : 1;
            last[lemma] = post.author() + 1;
        });
        return authors;
    }

    private static void forEachLemmaOnce(
            Vocabulary vocabulary,
            List<Writings.Entry> posts,
            boolean skipsStopWords,
            ObjIntConsumer<Writings.Entry> action) {
        int[] lastPost = new int[vocabulary.lemmas.size()];
        int number = 0;
        for (Writings.Entry post : posts) {
            number++;
            for (int form : post.words()) {
                int lemma = vocabulary.lemmaOf[form];
                if (lastPost[lemma] != number && !(skipsStopWords && vocabulary.isStopForm.get(form))) {
                    lastPost[lemma] = number;
                    action.accept(post, lemma);
                }
            }
        }
    }
}
