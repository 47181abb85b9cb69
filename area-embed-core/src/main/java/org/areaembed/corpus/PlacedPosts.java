package org.areaembed.corpus;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.areaembed.Progress;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.placing.Locator;
import org.areaembed.internal.placing.Placing;
import org.areaembed.internal.wording.Text;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;
import org.areaembed.text.Tokenizer;

/** Posts, each with its area. Like the posts themselves, they are streamed anew for each use. */
public final class PlacedPosts {
    private final Posts posts;
    private final Locator locator;
    private final Progress progress;
    private final boolean keepsCopies;

    static {
        Insides.declare(
                Placing.class, PlacedPosts.class, placing -> new PlacedPosts(placing.posts(), placing.locator()));
    }

    PlacedPosts(Posts posts, Locator locator) {
        this(posts, locator, Progress.silent(), false);
    }

    private PlacedPosts(Posts posts, Locator locator, Progress progress, boolean keepsCopies) {
        this.posts = posts;
        this.locator = locator;
        this.progress = progress;
        this.keepsCopies = keepsCopies;
    }

    public PlacedPosts progress(Progress listener) {
        return new PlacedPosts(posts, locator, listener, keepsCopies);
    }

    /** Lets a corpus count every post of a text as its author's own. Use it where people were asked to say the same sentences. */
    public PlacedPosts keepingCopies() {
        return new PlacedPosts(posts, locator, progress, true);
    }

    public AreaGraph graph() {
        return locator.graph();
    }

    /** Gives the action each post that lies in an area, after that area's id. */
    public void forEach(BiConsumer<String, Post> action) {
        List<String> ids = locator.graph().ids();
        PlacementPass pass = new PlacementPass(locator, progress, (area, post) -> action.accept(ids.get(area), post));
        posts.scan(pass);
        pass.finish(posts).requireUsable(graph());
    }

    /** Counts words with the default tokenizer. */
    public Corpus collect() {
        return collect(Tokenizer.social());
    }

    /** Counts words. One thread reads and places the posts, while a second tokenizes and counts. */
    public Corpus collect(Tokenizer tokenizer) {
        return collect(tokenizer, placement -> placement.requireUsable(graph()));
    }

    /** Counts one shard or day, for {@link Corpus#mergeAll}. Unlike a whole corpus, it need not have any post inside an area. */
    public Corpus collectShard(Tokenizer tokenizer) {
        return collect(tokenizer, placement -> placement.requireUnswapped(graph()));
    }

    private Corpus collect(Tokenizer tokenizer, Function<Placement, RowAccount> check) {
        // First, because describing a tokenizer may call it, and it need not be safe for two threads.
        Lexicon lexicon = Lexicon.of(tokenizer);
        try (WordCounter counter = new WordCounter(tokenizer, !keepsCopies)) {
            PlacementPass pass = new PlacementPass(locator, progress, counter::add);
            posts.scan(pass);
            RowAccount account = check.apply(pass.finish(posts));
            return Corpus.of(locator.graph(), locator.fingerprint(), lexicon, counter.finish(), account);
        }
    }

    @Override
    public String toString() {
        return posts + ", placed in " + Text.count(locator.graph().size(), "area");
    }
}
