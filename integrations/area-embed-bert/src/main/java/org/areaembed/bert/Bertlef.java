package org.areaembed.bert;

import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.PlacedPosts;
import org.areaembed.embed.AreaVectors;
import org.areaembed.embed.IterativeEmbedder;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.settings.Computation;

/**
 * BERT with Label Embedding Fusion, as Rosenfeld and Hinrichs (2023) use it: each post is paired with a token for its area, and a
 * pretrained encoder is fine-tuned to predict the masked area and masked words. That token's embedding is the area's vector. A post
 * costs about six operations for each of its pieces and each weight of the encoder, in every epoch. The same seed gives the same bits
 * on one machine; unlike the library's own arithmetic, PyTorch's sums can change with the number of threads. Immutable.
 *
 * <pre>{@code
 * PlacedPosts placed = areas.place(posts);
 * Bertlef bertlef = Bertlef.of(BertCheckpoint.read(Path.of("bert-base-uncased")), placed).postsPerArea(30);
 * AreaVectors trained = bertlef.alternating(Retrofitting.create()).fit(placed.collect());
 * }</pre>
 *
 * <p>A limit on the threads lowers the size of PyTorch's own pool while the training runs. PyTorch shares that setting in part between
 * the threads of a process, so trainings that run at once should have the same limit.
 */
public final class Bertlef extends Computation<Bertlef> implements IterativeEmbedder {
    final BertCheckpoint checkpoint;
    private final PlacedPosts posts;

    int epochs = 3;
    boolean isFrozen;
    private int postsPerArea = Integer.MAX_VALUE;
    int piecesPerPost = 64;
    int batchSize = 32;
    double learningRate = 5e-5;
    double areaLearningRate = 3e-3;
    long seed = 1;

    private Bertlef(BertCheckpoint checkpoint, PlacedPosts posts) {
        this.checkpoint = checkpoint;
        this.posts = posts;
    }

    /**
     * {@return the method with three epochs over all posts}
     *
     * @param checkpoint the pretrained encoder, whose files are never changed
     * @param posts those that each corpus it fits was counted from, since a corpus holds no text
     */
    public static Bertlef of(BertCheckpoint checkpoint, PlacedPosts posts) {
        return new Bertlef(checkpoint, posts);
    }

    /**
     * Sets the number of passes over the posts.
     *
     * @param epochs from 1 to the 5 of Rosenfeld and Hinrichs (2023); 3 by default
     * @return a copy with this setting
     * @throws IllegalArgumentException if the number is out of range
     */
    public Bertlef epochs(int epochs) {
        return with(copy -> copy.epochs = Check.range("epochs", epochs, 1, 5));
    }

    /**
     * Trains only the areas' embeddings, and leaves the encoder as it was.
     *
     * @return a copy with this setting
     */
    public Bertlef frozen() {
        return with(copy -> copy.isFrozen = true);
    }

    /**
     * Trains on a random sample of each area's posts, which then is its evidence.
     *
     * @param count the most posts of an area, at least 1; all by default
     * @return a copy with this setting
     * @throws IllegalArgumentException if the number is out of range
     */
    public Bertlef postsPerArea(int count) {
        return with(copy -> copy.postsPerArea = Check.atLeast("postsPerArea", count, 1));
    }

    /**
     * Cuts off long posts.
     *
     * @param count the most word pieces, at least 1; 64 by default, and never more than the checkpoint has positions for
     * @return a copy with this setting
     * @throws IllegalArgumentException if the number is out of range
     */
    public Bertlef piecesPerPost(int count) {
        return with(copy -> copy.piecesPerPost = Check.atLeast("piecesPerPost", count, 1));
    }

    /**
     * Sets the posts of one step.
     *
     * @param count from 8 to 4,096; 32 by default
     * @return a copy with this setting
     * @throws IllegalArgumentException if the number is out of range
     */
    public Bertlef batchSize(int count) {
        return with(copy -> copy.batchSize = Check.range("batchSize", count, 8, 4096));
    }

    /**
     * Sets the encoder's highest learning rate.
     *
     * @param rate from 1e-9 to 1; 0.00005 by default
     * @return a copy with this setting
     * @throws IllegalArgumentException if the number is out of range
     */
    public Bertlef learningRate(double rate) {
        return with(copy -> copy.learningRate = Check.range("learningRate", rate, 1e-9, 1));
    }

    /**
     * Sets the highest learning rate of the areas' embeddings, which start at zero.
     *
     * @param rate from 1e-9 to 1; 0.003 by default
     * @return a copy with this setting
     * @throws IllegalArgumentException if the number is out of range
     */
    public Bertlef areaLearningRate(double rate) {
        return with(copy -> copy.areaLearningRate = Check.range("areaLearningRate", rate, 1e-9, 1));
    }

    /**
     * Seeds the sample of posts, their order and their masks.
     *
     * @param seed any number; 1 by default
     * @return a copy with this setting
     */
    public Bertlef seed(long seed) {
        return with(copy -> copy.seed = seed);
    }

    @Override
    public AreaVectors fit(Corpus corpus, EpochHook hook) {
        return train(corpus, hook).vectors();
    }

    /**
     * Trains as {@link #fit(Corpus)} does, and keeps the losses.
     *
     * @param corpus counted from this method's posts; words that were removed from it are removed from them
     * @return the vectors, and the loss of each epoch
     * @throws org.areaembed.AreaEmbedException if the corpus was counted from other posts, PyTorch does not load, or training diverges
     */
    public BertlefFit train(Corpus corpus) {
        return train(corpus, (epoch, vectors) -> vectors);
    }

    @Override
    public String toString() {
        return "Bertlef(" + checkpoint
                + (isFrozen ? ", frozen" : ", learningRate=" + Text.number(learningRate))
                + ", areaLearningRate=" + Text.number(areaLearningRate)
                + ", epochs=" + epochs + ", postsPerArea="
                + (postsPerArea == Integer.MAX_VALUE ? "all" : String.valueOf(postsPerArea))
                + ", piecesPerPost=" + piecesPerPost + ", batchSize=" + batchSize + ", seed="
                + seed + ")";
    }

    private BertlefFit train(Corpus corpus, EpochHook hook) {
        Offline.ensure();
        return compute(() -> new FineTuning(this, corpus, TrainingPosts.draw(posts, corpus, postsPerArea, seed))
                .run(hook, threadLimit()));
    }
}
