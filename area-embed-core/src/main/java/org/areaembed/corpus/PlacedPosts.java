package org.areaembed.corpus;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.counting.Division;
import org.areaembed.internal.counting.LabelledRecording;
import org.areaembed.internal.counting.Recording;
import org.areaembed.internal.counting.TextSource;
import org.areaembed.internal.placing.Placing;
import org.areaembed.internal.wording.Text;
import org.areaembed.settings.Computation;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.text.Periods;
import org.areaembed.text.Post;
import org.areaembed.text.Tokenizer;

/**
 * Posts, each with its area, as {@code areas.place(posts)} gives them. Like the posts themselves, they are streamed anew for each
 * use. Immutable.
 *
 * <pre>{@code
 * Corpus counted = areas.place(posts).threads(2).progress(Progress.console()).collect();
 * areas.place(posts).forEach((id, post) -> System.out.println(id + ": " + post.text()));
 * }</pre>
 */
public final class PlacedPosts extends Computation<PlacedPosts> {
    static {
        Insides.declare(Placing.class, PlacedPosts.class, PlacedPosts::new);
        Insides.declare(
                PlacedPosts.class,
                TextSource.class,
                posts -> new TextSource(posts.placing, !posts.keepsCopies, reading -> posts.compute(reading)));
    }

    private final Placing placing;
    private boolean keepsCopies;

    PlacedPosts(Placing placing) {
        this.placing = placing;
    }

    /**
     * Lets a corpus count every post of a text as its author's own, where by default a copied text counts once. Use it
     * where people were asked to say the same sentences.
     *
     * @return a copy with this setting
     */
    public PlacedPosts keepingCopies() {
        return with(copy -> copy.keepsCopies = true);
    }

    /** {@return the areas' ids, points and neighbors} */
    public AreaGraph graph() {
        return placing.locator().graph();
    }

    /**
     * Reads the posts in their order, and passes on each one that lies in an area.
     *
     * @param action gets the area's id and the post, on the calling thread
     * @throws org.areaembed.AreaEmbedException if the posts cannot be read, none lies in an area, or latitude and
     *     longitude seem swapped
     */
    public void forEach(BiConsumer<String, Post> action) {
        List<String> ids = graph().ids();
        compute(() -> placing.run((post, area) -> action.accept(ids.get(area), post), false));
    }

    /**
     * Counts words with {@link Tokenizer#social()}.
     *
     * @return the corpus
     * @throws org.areaembed.AreaEmbedException if the posts cannot be read, none lies in an area, or latitude and
     *     longitude seem swapped
     */
    public Corpus collect() {
        return collect(Tokenizer.social());
    }

    /**
     * Counts words. The calling thread places the posts, a second tokenizes them, and any others parse the files ahead.
     *
     * @param tokenizer called by one thread at a time
     * @return the corpus
     * @throws org.areaembed.AreaEmbedException if the posts cannot be read, none lies in an area, or latitude and
     *     longitude seem swapped
     */
    public Corpus collect(Tokenizer tokenizer) {
        return compute(() -> Corpus.of(record(tokenizer)));
    }

    /**
     * Counts a corpus for each period in one pass, with {@link Tokenizer#social()}.
     *
     * @param periods such as {@link Periods#years()}
     * @return the corpora, which tell of any posts without a date
     * @throws org.areaembed.AreaEmbedException if the posts cannot be read, none lies in an area, none has a date, most dates cannot be read, or there would be over 1,000 periods
     */
    public Corpora collect(Periods periods) {
        return collect(periods, Tokenizer.social());
    }

    /**
     * Counts a corpus for each period in one pass.
     *
     * @param periods such as {@link Periods#years()}
     * @param tokenizer called by one thread at a time
     * @return the corpora, which tell of any posts without a date
     * @throws org.areaembed.AreaEmbedException if the posts cannot be read, none lies in an area, none has a date, most dates cannot be read, or there would be over 1,000 periods
     */
    public Corpora collect(Periods periods, Tokenizer tokenizer) {
        return compute(() -> Corpora.of(
                Division.byPeriod(LabelledRecording.of(placing, tokenizer, !keepsCopies, Division::dayOf), periods)));
    }

    /**
     * Counts a corpus for each group in one pass, with {@link Tokenizer#social()}.
     *
     * @param groupOf gives the name of a post's group, such as {@code post.field("gender")}; a blank one leaves the post out
     * @return the corpora
     * @throws org.areaembed.AreaEmbedException if the posts cannot be read, none lies in an area, or there is no group or over 1,000
     */
    public Corpora collectBy(Function<? super Post, String> groupOf) {
        return collectBy(groupOf, Tokenizer.social());
    }

    /**
     * Counts a corpus for each group in one pass.
     *
     * @param groupOf gives the name of a post's group, such as {@code post.field("gender")}; a blank one leaves the post out
     * @param tokenizer called by one thread at a time
     * @return the corpora
     * @throws org.areaembed.AreaEmbedException if the posts cannot be read, none lies in an area, or there is no group or over 1,000
     */
    public Corpora collectBy(Function<? super Post, String> groupOf, Tokenizer tokenizer) {
        return compute(() -> Corpora.of(Division.byGroup(
                LabelledRecording.of(placing, tokenizer, !keepsCopies, groupOf.andThen(Division::groupNamed)))));
    }

    /**
     * Counts one shard or day, for {@link Corpus#mergeAll}. Unlike a whole corpus, it need not have any post inside an
     * area.
     *
     * @param tokenizer the same for all shards
     * @return the shard's corpus
     * @throws org.areaembed.AreaEmbedException if the posts cannot be read, or latitude and longitude seem swapped
     */
    public Corpus collectShard(Tokenizer tokenizer) {
        return compute(() -> Corpus.of(Recording.of(placing, tokenizer, !keepsCopies, true)));
    }

    @Override
    public String toString() {
        return placing.posts() + ", placed in " + Text.count(graph().size(), "area");
    }

    Recording record(Tokenizer tokenizer) {
        return compute(() -> Recording.of(placing, tokenizer, !keepsCopies, false));
    }
}
