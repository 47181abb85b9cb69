package org.areaembed.spark;

import static java.util.Objects.requireNonNull;

import java.io.UncheckedIOException;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.spark.api.java.JavaSparkContext;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.dates.Day;
import org.areaembed.internal.posts.Fields;
import org.areaembed.internal.posts.ParsedPost;
import org.areaembed.internal.posts.Remarks;
import org.areaembed.internal.wording.Text;
import org.areaembed.spatial.GeoPoint;
import org.areaembed.text.Post;
import org.areaembed.text.PostFilter;
import org.areaembed.text.Posts;
import org.areaembed.text.Tokenizer;

/** Refuses a caller's code that would fail on the executors, or give another result there, before any post is read. */
final class Portability {
    private Portability() {}

    static byte[] requireSerializable(String what, Object code) {
        try {
            return Bytes.of(code);
        } catch (UncheckedIOException e) {
            throw new IllegalArgumentException(
                    what + " cannot be sent to the executors: it holds a "
                            + requireNonNull(e.getCause()).getMessage()
                            + ", which is not serializable. A lambda or inner class holds what it uses of the enclosing object, so copy that to a local variable;"
                            + " or keep the part in a transient field that is made on first use.",
                    e);
        }
    }

    static void requireDistributable(String reason, PostFilter filter) {
        String what = "The filter " + Text.quote(reason);
        byte[] bytes = requireSerializable(what, filter);
        if (filter.hasState() && !filter.hasStateOnlyByAuthor()) {
            throw new IllegalArgumentException(
                    what + " has state, which no executor would see whole. If it compares only the posts of one author,"
                            + " override hasStateOnlyByAuthor(); otherwise filter the dataset in Spark first.");
        }
        if (!filter.hasState()
                && remembers((PostFilter) Bytes.read(bytes, filter.getClass().getClassLoader()))) {
            throw new IllegalArgumentException(explainChange(reason));
        }
    }

    /** What each filter that claims to have no state holds. */
    static Map<String, byte[]> statesOf(Posts steps) {
        return steps.filters().entrySet().stream()
                .filter(filter -> !filter.getValue().hasState())
                .collect(Collectors.toMap(Map.Entry::getKey, filter -> Bytes.stateOf(filter.getValue())));
    }

    /** Catches at the end of a task what the made-up post could not. */
    static void requireUnchanged(Posts steps, Map<String, byte[]> earlier) {
        statesOf(steps).forEach((reason, state) -> {
            if (!Arrays.equals(state, earlier.get(reason))) {
                throw new AreaEmbedException(explainChange(reason));
            }
        });
    }

    private static String explainChange(String reason) {
        return "The filter " + Text.quote(reason)
                + " changes as it sees posts, and each task would have a copy of its own. Use withoutDuplicates() or"
                + " atMostPerAuthor(n), or override hasState() and hasStateOnlyByAuthor(). A mere cache belongs in a transient field.";
    }

    /** Runs one small task, which shows that the executors have the caller's classes and split text alike. */
    static void requireOnExecutors(JavaSparkContext spark, Tokenizer tokenizer, List<?> code) {
        requireSerializable("The tokenizer", tokenizer);
        String there;
        try {
            there = spark.parallelize(List.of(0), 1)
                    .map(task -> behavior(tokenizer, code))
                    .collect()
                    .get(0);
        } catch (Exception e) {
            Jobs.stopIfInterrupted(e);
            throw new AreaEmbedException(
                    "The executors cannot run the tokenizer or a filter: " + Jobs.rootOf(e)
                            + ". Their classes and the library's must be in a jar"
                            + " that Spark ships, with spark-submit or spark.jars; code typed into JShell is in none. Static and transient fields are not sent, and static initializers run again there.",
                    e);
        }
        if (!there.equals(behavior(tokenizer, code))) {
            throw new AreaEmbedException(
                    "The tokenizer splits text differently on the executors than here. Static and transient fields are not sent to them,"
                            + " and their locale may be another.");
        }
    }

    /** It takes the other code only so that the task has to load it. */
    private static String behavior(Tokenizer tokenizer, List<?> code) {
        return tokenizer.description()
                + tokenizer.tokenize("The Ladies' CAFÉS weren't running, sooo 1,000 @a #b İı I.")
                + code.size();
    }

    /** Only a filter that can judge a made-up post can be caught in this way. */
    private static boolean remembers(PostFilter copy) {
        byte[] before = Bytes.stateOf(copy);
        try {
            Fields any = new Fields(List.of(), List.of(), true);
            ParsedPost madeUp = new ParsedPost(
                    "some words",
                    new GeoPoint(0, 0),
                    "",
                    List.of(),
                    "",
                    "somebody",
                    Day.of(LocalDate.EPOCH),
                    any,
                    Remarks.NONE);
            copy.keeps(Insides.convert(madeUp, Post.class));
            return !Arrays.equals(before, Bytes.stateOf(copy));
        } catch (RuntimeException e) {
            return false;
        }
    }
}
