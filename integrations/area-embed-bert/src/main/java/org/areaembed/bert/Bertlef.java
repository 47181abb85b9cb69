package org.areaembed.bert;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.areaembed.Progress;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.PlacedPosts;
import org.areaembed.embed.AreaVectors;
import org.areaembed.embed.IterativeEmbedder;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;

/**
 * BERT with Label Embedding Fusion, as Rosenfeld and Hinrichs (2023) use it: each post is paired with a token for its area, and a
 * pretrained encoder is fine-tuned to predict the masked area and masked words. That token's embedding is the area's vector. A post
 * costs about six operations for each of its pieces and each weight of the encoder, in every epoch. The same seed gives the same bits
 * on one machine; PyTorch's sums can change with the number of processors. Immutable.
 */
public final class Bertlef implements IterativeEmbedder {
    /** The mean cross-entropy in nats, over one epoch's masked pieces and masked areas. */
    public record Loss(double words, double areas) {
        @Override
        public String toString() {
            return "words " + Text.decimal("%.3f", words) + ", areas " + Text.decimal("%.3f", areas);
        }
    }

    /** The vectors, and the loss of each epoch. */
    public record Result(AreaVectors vectors, List<Loss> losses) {
        @Override
        public String toString() {
            return vectors
                    + IntStream.range(0, losses.size())
                            .mapToObj(epoch -> "\n  loss in epoch " + (epoch + 1) + ": " + losses.get(epoch))
                            .collect(Collectors.joining());
        }
    }

    private final BertCheckpoint checkpoint;
    private final PlacedPosts posts;
    private final BertlefSettings settings;

    private Bertlef(BertCheckpoint checkpoint, PlacedPosts posts, BertlefSettings settings) {
        this.checkpoint = checkpoint;
        this.posts = posts;
        this.settings = settings;
    }

    /** A corpus holds no text, so this needs the posts that each corpus it fits was counted from. */
    public static Bertlef of(BertCheckpoint checkpoint, PlacedPosts posts) {
        return new Bertlef(checkpoint, posts, new BertlefSettings());
    }

    /** From 1 to the paper's 5; 3 by default. */
    public Bertlef epochs(int epochs) {
        return with(next -> next.epochs = Check.range("epochs", epochs, 1, 5));
    }

    /** Trains only the areas' embeddings, and leaves the encoder as it was. */
    public Bertlef frozen() {
        return with(next -> next.isFrozen = true);
    }

    /** Trains on at most so many posts of each area, drawn at random; all by default. */
    public Bertlef postsPerArea(int count) {
        return with(next -> next.postsPerArea = Check.atLeast("postsPerArea", count, 1));
    }

    /** Cuts each post after so many word pieces; 64 by default, and never more than the checkpoint has positions for. */
    public Bertlef piecesPerPost(int count) {
        return with(next -> next.piecesPerPost = Check.atLeast("piecesPerPost", count, 1));
    }

    /** The posts of one step; 32 by default. */
    public Bertlef batchSize(int count) {
        return with(next -> next.batchSize = Check.range("batchSize", count, 8, 4096));
    }

    /** The encoder's highest rate; 0.00005 by default. */
    public Bertlef learningRate(double rate) {
        return with(next -> next.learningRate = Check.range("learningRate", rate, 1e-9, 1));
    }

    /** The highest rate of the areas' embeddings, which start from nothing; 0.003 by default. */
    public Bertlef areaLearningRate(double rate) {
        return with(next -> next.areaLearningRate = Check.range("areaLearningRate", rate, 1e-9, 1));
    }

    /** 1 by default. */
    public Bertlef seed(long seed) {
        return with(next -> next.seed = seed);
    }

    /** Hears of every batch. {@link Progress#console()} shows the time left. */
    public Bertlef progress(Progress listener) {
        return with(next -> next.progress = listener);
    }

    @Override
    public AreaVectors fit(Corpus corpus, EpochHook hook) {
        return train(corpus, hook).vectors();
    }

    /** Like {@link #fit(Corpus)}, with the losses. */
    public Result train(Corpus corpus) {
        return train(corpus, (epoch, vectors) -> vectors);
    }

    @Override
    public String description() {
        return "Bertlef(" + checkpoint
                + (settings.isFrozen ? ", frozen" : ", learningRate=" + Text.number(settings.learningRate))
                + ", areaLearningRate=" + Text.number(settings.areaLearningRate)
                + ", epochs=" + settings.epochs + ", postsPerArea="
                + (settings.postsPerArea == Integer.MAX_VALUE ? "all" : String.valueOf(settings.postsPerArea))
                + ", piecesPerPost=" + settings.piecesPerPost + ", batchSize=" + settings.batchSize + ", seed="
                + settings.seed + ")";
    }

    @Override
    public String toString() {
        return description();
    }

    private Result train(Corpus corpus, EpochHook hook) {
        Offline.ensure();
        return new FineTuning(
                        checkpoint,
                        settings,
                        corpus,
                        description(),
                        TrainingPosts.draw(posts, corpus, settings.postsPerArea, settings.seed))
                .run(hook);
    }

    private Bertlef with(Consumer<BertlefSettings> change) {
        return new Bertlef(checkpoint, posts, settings.changed(change));
    }
}
