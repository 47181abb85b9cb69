package org.areaembed.internal.counting;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.areaembed.internal.format.Hashes;
import org.areaembed.internal.forms.MarkFinder;
import org.areaembed.internal.forms.MarkedSets;
import org.areaembed.internal.tokenizers.MarkingTokenizer;
import org.areaembed.spatial.GeoPoint;
import org.areaembed.text.Post;
import org.areaembed.text.Tokenizer;
import org.jspecify.annotations.Nullable;

/** Tokenizes posts and enters them in a ledger. It serves one thread. */
public final class PostRecorder {
    /** Hears of each entry in its turn, with the post's own tokens in their order. The array is filled again for the next post. */
    interface Listener {
        void entered(Post post, int[] tokens, int length);
    }

    private final Tokenizer tokenizer;
    private final Listener listener;
    private final boolean tokensAreWords;
    private final boolean marksCopies;
    private final @Nullable MarkFinder variants;
    private final CopyMark mark = new CopyMark();
    private final WordNumbers wordNumbers = new WordNumbers();
    private final LedgerWriter ledger = new LedgerWriter();
    private final LedgerEntry entry = new LedgerEntry();
    private final Tokenizer.Sink addToken = wordNumbers::queue;

    /** Each word's {@link CopyMark#codeOf code}. */
    private long[] codes = new long[1024];

    private int coded;

    /** The post being entered. */
    private int[] tokens = new int[64];

    private long[] ownCodes = new long[64];

    private int length;

    private List<MarkFinder.Mark> variantMarks = List.of();

    public PostRecorder(Tokenizer tokenizer, boolean marksCopies) {
        this(tokenizer, marksCopies, (post, numbers, own) -> {});
    }

    PostRecorder(Tokenizer tokenizer, boolean marksCopies, Listener listener) {
        this.listener = listener;
        this.marksCopies = marksCopies;
        this.tokenizer = MarkingTokenizer.plain(tokenizer);
        MarkedSets sets = MarkingTokenizer.setsOf(tokenizer);
        this.variants = sets.isEmpty() ? null : new MarkFinder(sets, MarkingTokenizer.spellerOf(this.tokenizer));
        this.tokensAreWords = tokenizer.keepsWordsWhole();
    }

    /** Returns the number of the post's tokens. */
    public int add(int area, Post post) {
        tokenizer.forEachToken(post.text(), addToken);
        numberTokens();
        if (variants != null) {
            variantMarks = variants.find(post.text(), tokens, length, wordNumbers.words());
        }
        int own = marksCopies && post.text().indexOf('@') >= 0
                ? CopyMark.startOfQuotation(length, index -> wordNumbers.words().get(tokens[index]))
                : length;
        if (own > 0 || length == 0) {
            enter(area, post, own);
        }
        if (own < length) {
            enterQuotation(area, post, own);
        }
        return length;
    }

    /** For a post that is split already, and has no quotation. */
    void add(int area, Post post, List<String> words) {
        words.forEach(word -> wordNumbers.queue(word, 0, word.length()));
        numberTokens();
        enter(area, post, length);
    }

    public Ledger.Part finish() {
        return ledger.finish(wordNumbers.words());
    }

    private void enter(int area, Post post, int own) {
        describe(area, post, true);
        if (marksCopies) {
            markCopies(post.text(), own);
        }

        listener.entered(post, tokens, own);
        addWords(0, own);
    }

    /** It is an entry of its own, which stands for the post only if no comment comes before it. */
    private void enterQuotation(int area, Post post, int start) {
        describe(area, post, start == 0);
        entry.text = CopyMark.QUOTED;
        entry.head = CopyMark.NONE;
        entry.tail = CopyMark.NONE;
        listener.entered(post, tokens, 0);
        addWords(start, length);
    }

    private void describe(int area, Post post, boolean standsForPost) {
        entry.area = area;
        entry.posts = standsForPost ? 1 : 0;
        entry.author = post.author().isPresent() ? Hashes.of(post.author().get()) : LedgerEntry.UNKNOWN;
        entry.point = standsForPost && post.location().isPresent()
                ? hashOf(post.location().get())
                : LedgerEntry.UNKNOWN;
    }

    private void numberTokens() {
        length = wordNumbers.queueLength();
        if (tokens.length < length) {
            tokens = new int[2 * length];
            ownCodes = new long[2 * length];
        }
        wordNumbers.numberQueued(tokens);
    }

    private void markCopies(String text, int own) {
        List<String> words = wordNumbers.words();
        if (codes.length < words.size()) {
            codes = Arrays.copyOf(codes, 2 * words.size());
        }
        for (; coded < words.size(); coded++) {
            codes[coded] = CopyMark.codeOf(words.get(coded));
        }
        // Fetched in a loop of their own, so that the visits to memory overlap.
        for (int index = 0; index < own; index++) {
            ownCodes[index] = codes[tokens[index]];
        }
        for (int index = 0; index < own; index++) {
            mark.add(ownCodes[index]);
        }
        mark.moveTo(entry, text, tokensAreWords);
    }

    private void addWords(int from, int to) {
        entry.tokens = to - from;
        if (variantMarks.isEmpty()) {
            addNumbers(tokens, from, to);
            return;
        }
        IntStream marks = variantMarks.stream()
                .filter(use -> use.start() >= from && use.start() < to)
                .mapToInt(use -> wordNumbers.numberOf(use.token()));
        int[] numbers = IntStream.concat(Arrays.stream(tokens, from, to), marks).toArray();
        addNumbers(numbers, 0, numbers.length);
    }

    private void addNumbers(int[] numbers, int from, int to) {
        entry.setWords(numbers, from, to);
        ledger.add(entry);
    }

    private static int hashOf(GeoPoint point) {
        return (int) Hashes.mix(Hashes.mix(Double.doubleToLongBits(point.latitude()))
                        + Double.doubleToLongBits(point.longitude()))
                | 1;
    }
}
