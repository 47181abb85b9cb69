package org.areaembed.usage;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.areaembed.internal.format.Hashes;

/**
 * The cleaned posts of the groups that can be compared.
 *
 * @param groups in the order of their names
 * @param copies the numbers of the posts that repeat a text
 * @param smallGroups the others, each with its number of authors
 * @param unnamedGroups how many more there are, whose names could be one person's own
 * @param droppedPosts how many rows were left out for each reason
 */
record Writings(
        String grouping,
        List<String> groups,
        List<Writings.Entry> posts,
        BitSet copies,
        Vocabulary vocabulary,
        Map<String, Integer> smallGroups,
        int unnamedGroups,
        Map<String, Long> droppedPosts) {

    /** A post, with its words as the numbers of their forms. */
    static final class Entry {
        final int number;
        final int[] words;
        final int author;
        final int group;

        Entry(int number, int[] words, int author, int group) {
            this.number = number;
            this.words = words;
            this.author = author;
            this.group = group;
        }
    }

    long authorCount() {
        return posts.stream().mapToInt(post -> post.author).distinct().count();
    }

    String fingerprint() {
        return Hashes.fingerprint(out -> {
            out.putStrings(groups);
            out.putStrings(vocabulary.forms);
            posts.forEach(post ->
                    out.putStrings(List.of(post.author + " " + post.group + " " + Arrays.hashCode(post.words))));
        });
    }
}
