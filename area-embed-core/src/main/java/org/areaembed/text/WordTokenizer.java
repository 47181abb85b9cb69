package org.areaembed.text;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.areaembed.internal.format.BinaryReader;
import org.areaembed.internal.format.BinaryWriter;
import org.areaembed.internal.wording.Check;
import org.jspecify.annotations.Nullable;

/**
 * A tokenizer for transcriptions. A word is a run of letters, digits and combining accents, which an apostrophe, an
 * underscore or a colon of length may join. Punctuation, marks such as # and *, broken-off words such as "s-", handles and
 * links are left out. E-mail addresses, phone numbers and other long ids become {@code <email>}, {@code <phone>} and {@code
 * <id>}, which are never cut into pieces. Words are lower-cased and in Unicode form NFC. Immutable and safe to share between threads.
 */
public final class WordTokenizer implements Tokenizer {
    private static final long serialVersionUID = 1;
    private static final int LONGEST_WORD = 64;
    private static final int LONGEST_NGRAM = 9;
    private static final String JOINERS = "'_\u200c\u200d";
    private static final Pattern ACCENT = Pattern.compile("[\\u0300-\\u036f]");
    private static final Pattern ADDRESS =
            Pattern.compile("(?Ui)(?<![\\w.+-])[\\w.+-]*+(?:@[\\w.@-]*+|://.*+|(?<=\\.[a-z]{2,6})/.*+)|\\bwww\\..*+");

    static final WordTokenizer DEFAULT = new WordTokenizer(false, false, 0, 1, null);

    private final boolean keepsCase;
    private final boolean foldsAccents;

    /** Zero for whole words. */
    private final int characters;

    private final int words;
    private final @Nullable MorfessorModel morphs;

    WordTokenizer(boolean keepsCase, boolean foldsAccents, int characters, int words, @Nullable MorfessorModel morphs) {
        this.keepsCase = keepsCase;
        this.foldsAccents = foldsAccents;
        this.characters = characters;
        this.words = words;
        this.morphs = morphs;
    }

    /** For transcriptions in which a capital is a sound of its own. */
    public WordTokenizer keepingCase() {
        return new WordTokenizer(true, foldsAccents, characters, words, morphs);
    }

    /** Takes every accent off Latin, Greek and Cyrillic letters, those of ä and å too. */
    public WordTokenizer foldingAccents() {
        return new WordTokenizer(keepsCase, true, characters, words, morphs);
    }

    /** Runs of so many characters within each word, with _ for its two ends. A word too short for one stays whole. */
    public WordTokenizer characterNgrams(int length) {
        return new WordTokenizer(keepsCase, foldsAccents, Check.range("length", length, 1, LONGEST_NGRAM), 1, null);
    }

    /** Runs of so many words, with a space between them. */
    public WordTokenizer wordNgrams(int length) {
        return new WordTokenizer(keepsCase, foldsAccents, 0, Check.range("length", length, 1, LONGEST_NGRAM), null);
    }

    /** The morphs of each word. */
    public WordTokenizer segmentedBy(MorfessorModel model) {
        return new WordTokenizer(keepsCase, foldsAccents, 0, 1, model);
    }

    @Override
    public List<String> tokenize(String text) {
        List<String> tokens = new ArrayList<>();
        forEachToken(text, (whole, start, end) -> tokens.add(whole.substring(start, end)));
        return tokens;
    }

    @Override
    public void forEachToken(String text, Sink sink) {
        List<String> all = wordsOf(text);
        for (int index = 0; index + words <= all.size(); index++) {
            String unit = words == 1 ? all.get(index) : String.join(" ", all.subList(index, index + words));
            if (Placeholders.contains(unit)) {
                sink.accept(unit, 0, unit.length());
            } else if (characters > 0) {
                cut("_" + unit + "_", sink);
            } else {
                (morphs == null ? List.of(unit) : morphs.segment(unit))
                        .forEach(token -> sink.accept(token, 0, token.length()));
            }
        }
    }

    /** A piece of a word is looked up as it is typed. */
    @Override
    public String normalize(String word) {
        return characters > 0 || morphs != null
                ? spelled(word)
                : Placeholders.refuseFor(word, Tokenizer.super.normalize(word));
    }

    @Override
    public boolean keepsWordsWhole() {
        return characters == 0 && words == 1 && morphs == null;
    }

    @Override
    public String description() {
        return "Tokenizer.words()" + (keepsCase ? ".keepingCase()" : "") + (foldsAccents ? ".foldingAccents()" : "")
                + (characters > 0 ? ".characterNgrams(" + characters + ")" : "")
                + (words > 1 ? ".wordNgrams(" + words + ")" : "")
                + (morphs == null ? "" : ".segmentedBy(" + morphs.fingerprint() + ")");
    }

    @Override
    public String toString() {
        return description();
    }

    boolean needsModel() {
        return morphs != null;
    }

    void writeSettings(BinaryWriter out) {
        out.putBoolean(keepsCase);
        out.putBoolean(foldsAccents);
        out.putInt(characters);
        out.putInt(words);
    }

    static WordTokenizer readSettings(BinaryReader in) {
        return new WordTokenizer(
                in.getBoolean(),
                in.getBoolean(),
                Check.range("its n-grams' characters", in.getInt(), 0, LONGEST_NGRAM),
                Check.range("its n-grams' words", in.getInt(), 1, LONGEST_NGRAM),
                null);
    }

    private String spelled(String text) {
        String clean = Spelling.clean(text);
        String cased = keepsCase ? clean : clean.replace('İ', 'i').toLowerCase(Locale.ROOT);
        return foldsAccents
                ? Normalizer.normalize(
                        ACCENT.matcher(Normalizer.normalize(cased, Normalizer.Form.NFD))
                                .replaceAll(""),
                        Normalizer.Form.NFC)
                : cased;
    }

    private List<String> wordsOf(String text) {
        List<String> found = new ArrayList<>();
        String rest = withoutAddresses(spelled(text).replace('’', '\''));
        IdFinder ids = new IdFinder(rest);
        for (int start = 0; start < rest.length(); ) {
            int end = Math.max(endOfWord(rest, start), Placeholders.endOf(rest, start));
            IdFinder.Id id = ids.in(start, end);
            boolean isBrokenOff =
                    rest.startsWith("-", end) && !rest.startsWith("--", end) && endOfWord(rest, end + 1) == end + 1;
            if (id != null) {
                found.add(id.placeholder());
                end = id.end();
            } else if (end > start && end - start <= LONGEST_WORD && !isBrokenOff) {
                found.add(rest.substring(start, end));
            }
            start = Math.max(end, start + 1);
        }
        return found;
    }

    /** A semicolon takes the place of each handle and link, so that the numbers to its sides stay apart. */
    private static String withoutAddresses(String text) {
        StringBuilder rest = new StringBuilder(text.length());
        IdFinder ids = new IdFinder(text);
        for (int start = 0, end = 0; start < text.length(); start = ++end) {
            boolean mayHaveOne = false;
            for (; end < text.length() && !isSpace(text.charAt(end)); end++) {
                mayHaveOne |= text.charAt(end) == '@' || text.charAt(end) == '/' || text.charAt(end) == '.';
            }
            // In "call me @212 555 0100" the sign means "at".
            IdFinder.Id id = text.charAt(start) == '@' && end > start + 1 ? ids.in(start + 1, start + 2) : null;
            if (mayHaveOne && (id == null || id.end() <= end)) {
                String chunk = text.substring(start, end);
                String masked = chunk.indexOf('@') < 0 || chunk.charAt(0) == '@'
                        ? chunk
                        : Emails.ADDRESS.matcher(chunk).replaceAll(Placeholders.EMAIL);
                rest.append(ADDRESS.matcher(masked).replaceAll(";"));
            } else {
                rest.append(text, start, end);
            }
            rest.append(text, end, Math.min(text.length(), end + 1));
        }
        return rest.toString();
    }

    private static boolean isSpace(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c);
    }

    private static int endOfWord(String chunk, int start) {
        int end = start;
        while (end < chunk.length()) {
            int c = chunk.codePointAt(end);
            boolean joins =
                    (JOINERS.indexOf(c) >= 0 || (c == ':' && end > start && !Character.isDigit(chunk.charAt(end - 1))))
                            && end + 1 < chunk.length()
                            && Character.isLetterOrDigit(chunk.codePointAt(end + 1));
            if (!Character.isLetterOrDigit(c) && !(end > start && (joins || Characters.isMark(c)))) {
                break;
            }
            end += Character.charCount(c);
        }
        return end;
    }

    private void cut(String padded, Sink sink) {
        int[] cuts = Characters.boundaries(padded);
        for (int first = 0; first == 0 || first + characters < cuts.length; first++) {
            sink.accept(padded, cuts[first], cuts[Math.min(cuts.length - 1, first + characters)]);
        }
    }
}
