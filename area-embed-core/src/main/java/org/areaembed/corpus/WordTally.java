package org.areaembed.corpus;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.areaembed.text.Post;
import org.areaembed.text.Tokenizer;

/** Tokenizes and counts posts by area. It serves one thread. */
final class WordTally {
    private final Tokenizer tokenizer;
    private final AreaTally[] tallies;
    private final WordNumbers wordNumbers = new WordNumbers();
    private final AreaTally.Scratch scratch = new AreaTally.Scratch();
    private final Tokenizer.Sink addWord = this::addWord;

    /** The post being counted. */
    private int[] words = new int[64];

    private int length;

    WordTally(int areas, Tokenizer tokenizer) {
        this.tokenizer = tokenizer;
        this.tallies = Stream.generate(AreaTally::new).limit(areas).toArray(AreaTally[]::new);
    }

    /** Returns the number of the post's tokens. */
    int add(int area, Post post) {
        length = 0;
        tokenizer.forEachToken(post.text(), addWord);
        tallies[area].addPost(post.author(), words, length, scratch);
        return length;
    }

    Counts finish(int threads) {
        List<String> vocabulary = wordNumbers.words().stream().sorted().toList();
        int[] positions = new int[vocabulary.size()];
        for (int position = 0; position < positions.length; position++) {
            positions[wordNumbers.numberOf(vocabulary.get(position))] = position;
        }
        AreaCounts[] rows = new AreaCounts[tallies.length];
        AreaTally.forEachArea(rows.length, threads, (area, own) -> {
            rows[area] = tallies[area].toCounts(positions, own);
            // Frees each table as its row appears, which keeps the peak of memory low.
            tallies[area] = new AreaTally();
        });
        return new Counts(vocabulary, List.of(rows));
    }

    private void addWord(String text, int start, int end) {
        if (length == words.length) {
            words = Arrays.copyOf(words, 2 * length);
        }
        words[length++] = wordNumbers.numberOf(text, start, end);
    }
}
