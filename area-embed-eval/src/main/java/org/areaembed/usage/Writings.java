package org.areaembed.usage;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.areaembed.internal.format.Hashes;
import org.areaembed.internal.privacy.Privacy;
import org.areaembed.internal.wording.Text;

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
    @SuppressWarnings("ArrayRecordComponent") // Never compared or printed.
    record Entry(int number, int[] words, int author, int group) {}

    static int authorsOf(List<Entry> posts) {
        return (int) posts.stream().mapToInt(Entry::author).distinct().count();
    }

    /** A line each for the small groups, the unnamed ones and the dropped posts, if there are any. */
    String describeOmissions() {
        StringBuilder text = new StringBuilder();
        if (!smallGroups.isEmpty()) {
            List<String> sizes = smallGroups.entrySet().stream()
                    .map(group -> Text.quote(group.getKey()) + " (" + group.getValue() + ")")
                    .toList();
            text.append("\nNot scored, " + Text.count(sizes.size(), "group") + " with too few authors ["
                    + Text.some(sizes) + "].");
        }
        if (unnamedGroups > 0) {
            text.append("\nNot scored or named, " + Text.count(unnamedGroups, "group") + " of under "
                    + Privacy.FEWEST_PEOPLE + " authors.");
        }
        if (!droppedPosts.isEmpty()) {
            text.append(droppedPosts.entrySet().stream()
                    .map(drop -> drop.getKey() + ": " + Text.whole(drop.getValue()))
                    .collect(Collectors.joining("; ", "\nPosts left out, ", ".")));
        }
        return text.toString();
    }

    String fingerprint() {
        return Hashes.fingerprint(out -> {
            out.putStrings(groups);
            out.putStrings(vocabulary.forms);
            posts.forEach(post ->
                    out.putStrings(List.of(post.author() + " " + post.group() + " " + Arrays.hashCode(post.words()))));
        });
    }
}
