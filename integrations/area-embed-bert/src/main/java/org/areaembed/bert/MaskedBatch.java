package org.areaembed.bert;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.areaembed.internal.stats.Rng;

/** Some posts as "[CLS] area [SEP] post [SEP]", with parts hidden. An area's token is its number after all the pieces. */
final class MaskedBatch {
    static final int POST_START = 3;
    static final int MARKERS = 4;

    private static final double AREAS_MASKED = 0.75;
    private static final double WORDS_MASKED = 0.15;

    /** Where tokens were hidden, and what each was. */
    record Targets(List<Long> positions, List<Long> answers) {
        Targets() {
            this(new ArrayList<>(), new ArrayList<>());
        }

        void add(long position, long answer) {
            positions.add(position);
            answers.add(answer);
        }
    }

    final long[] tokens;
    final int[] lengths;
    final Targets words = new Targets();
    final Targets areas = new Targets();

    MaskedBatch(List<PiecePosts.Item> posts, int pieces, Rng random) {
        lengths =
                posts.stream().mapToInt(post -> post.pieces().length + MARKERS).toArray();
        int length = IntStream.of(lengths).max().orElseThrow();
        tokens = new long[posts.size() * length];
        for (int row = 0; row < posts.size(); row++) {
            PiecePosts.Item post = posts.get(row);
            int start = row * length;
            // The first is always hidden, so that every batch has something to predict.
            boolean hidesArea = row == 0 || random.nextDouble() < AREAS_MASKED;
            if (hidesArea) {
                areas.add(start + 1L, post.area());
            }
            tokens[start] = PiecePosts.START;
            tokens[start + 1] = hidesArea ? PiecePosts.MASK : pieces + post.area();
            tokens[start + 2] = PiecePosts.SEPARATOR;
            for (int at = 0; at < post.pieces().length; at++) {
                tokens[start + POST_START + at] = random.nextDouble() < WORDS_MASKED
                        ? hide(start + POST_START + at, post.pieces()[at], pieces, random)
                        : post.pieces()[at];
            }
            tokens[start + lengths[row] - 1] = PiecePosts.SEPARATOR;
        }
    }

    /** As in BERT's pretraining, a tenth become a random piece and a tenth stay. */
    private int hide(int position, int piece, int pieces, Rng random) {
        words.add(position, piece);
        int tenth = random.nextInt(10);
        return tenth == 0
                ? piece
                : tenth == 1 ? PiecePosts.FIRST_WORD + random.nextInt(pieces - PiecePosts.FIRST_WORD) : PiecePosts.MASK;
    }
}
