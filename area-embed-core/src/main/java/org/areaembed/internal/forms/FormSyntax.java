package org.areaembed.internal.forms;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.internal.wording.Text;

/**
 * Reads forms as a user types them: {@code lijep*}, {@code need|needs (to be) *ed}, {@code turn ... off}. A sign counts only in a
 * word with a letter or digit, so emoticons stay what they are, and never after a backslash.
 */
public final class FormSyntax {
    private static final int LONGEST_GAP = 3;
    private static final int MOST_READINGS = 10_000;

    private static final String ANY_WORD = "*";
    private static final List<String> GAPS = List.of("...", "…");
    private static final Pattern SPACES = Pattern.compile("(?U)\\s+");
    private static final Pattern STARS = Pattern.compile("(?<!\\\\)\\*+");
    private static final Pattern BAR = Pattern.compile("(?<!\\\\)\\|");
    private static final Pattern ESCAPE = Pattern.compile("\\\\(?=[*|()])");
    private static final Pattern BRACKET = Pattern.compile("(?<!\\\\)[()]");

    /** Has letters that are not just the mouth of an emoticon, or is a star or an optional gap. */
    private static final Pattern WORDLIKE = Pattern.compile(
            "[\\p{L}\\p{N}]{2}|(?<![:;=^<-])(?<![:;=]['’])[\\p{L}\\p{N}]|^\\(?\\*\\)?$|^\\((?:\\.{3}|…)|(?:\\.{3}|…)\\)$");

    private FormSyntax() {}

    /** Whether a form says more than the word or phrase that it spells. */
    public static boolean isUsedIn(String form) {
        List<String> words = wordsOf(form);
        return words.stream()
                .anyMatch(word -> isWordlike(word)
                        ? STARS.matcher(word).find()
                                || BAR.matcher(word).find()
                                || BRACKET.matcher(word).find()
                                || ESCAPE.matcher(word).find()
                        : words.size() > 1 && (GAPS.contains(word) || word.equals("|")));
    }

    /** For a call that takes only plain words. Returns the word. */
    public static String requirePlain(String form) {
        if (!isUsedIn(form)) {
            return form;
        }
        throw new IllegalArgumentException(
                Text.quote(form)
                        + " has a wildcard or is a pattern, but only a plain word will do here. corpus.matches(form) lists the words that a wildcard stands for.");
    }

    /** The plain ones of some forms that are to be listed as phrases. A wildcard of one word needs no listing. */
    public static List<String> plainPhrases(Collection<String> forms) {
        for (String form : forms) {
            if (isUsedIn(form) && wordsOf(form).size() > 1) {
                throw misuse(
                        form,
                        "has a wildcard or is a pattern, which phrases(...) cannot list. Make it a form of some Variants, and count with their tokenizer().");
            }
        }
        return forms.stream().filter(form -> !isUsedIn(form)).toList();
    }

    /** What a form of one word matches, for a call that has no tokenizer to respell it. A word with brackets is taken as it is, and so is a lone star, which stop lists have. */
    public static List<Term> termsOf(String word) {
        if (wordsOf(word).size() > 1) {
            return List.of(Term.word(requirePlain(word)));
        }
        return isUsedIn(word) && !BRACKET.matcher(word).find() && !word.equals(ANY_WORD)
                ? readings(word).stream()
                        .map(reading -> new Term(reading.get(0)))
                        .toList()
                : List.of(Term.word(word));
    }

    /** Throws if the notation is misused. */
    public static void check(String form) {
        if (isUsedIn(form)) {
            readings(form);
        }
    }

    /** Every run of words that a form allows. A word is given as the pieces around its stars. */
    static List<List<List<String>>> readings(String form) {
        List<List<String>> runs = runs(wordsOf(form), true, form);
        if (runs.stream()
                .anyMatch(
                        run -> run.stream().allMatch(word -> STARS.matcher(word).matches()))) {
            throw misuse(form, "would match every word. Put some letters beside the star.");
        }
        return runs.stream()
                .distinct()
                .map(run -> run.stream().map(FormSyntax::piecesOf).toList())
                .toList();
    }

    private static List<List<String>> runs(List<String> words, boolean isWhole, String form) {
        List<List<String>> readings = List.of(List.of());
        for (int start = 0, end; start < words.size(); start = end) {
            end = endOfPart(words, start, form);
            boolean isAtEdge = isWhole && (start == 0 || end == words.size());
            List<List<String>> choices = choices(words.subList(start, end), isAtEdge, form);
            if ((long) readings.size() * choices.size() > MOST_READINGS) {
                throw misuse(
                        form,
                        "allows more than " + Text.whole(MOST_READINGS)
                                + " runs of words. Use fewer gaps or alternatives.");
            }
            readings = readings.stream()
                    .flatMap(before -> choices.stream()
                            .map(choice -> Stream.concat(before.stream(), choice.stream())
                                    .toList()))
                    .toList();
        }
        return readings;
    }

    private static int endOfPart(List<String> words, int start, String form) {
        if (!opens(words.get(start))) {
            return start + 1;
        }
        return 1
                + IntStream.range(start, words.size())
                        .filter(word -> words.get(word).endsWith(")"))
                        .findFirst()
                        .orElseThrow(() -> misuse(form, "has a bracket that does not close at the end of a word."));
    }

    private static List<List<String>> choices(List<String> part, boolean isAtEdge, String form) {
        String first = part.get(0);
        if (opens(first)) {
            String inner = String.join(" ", part);
            inner = inner.substring(1, inner.length() - 1);
            if (isAtEdge || BAR.matcher(inner).find() || BRACKET.matcher(inner).find()) {
                throw misuse(
                        form,
                        "misuses brackets. They mark optional words between two others, as in \"needs (to be) *ed\". Alternatives take none, as in \"need|needs *ed\".");
            }
            List<List<String>> optional = new ArrayList<>(List.of(List.of()));
            optional.addAll(runs(wordsOf(inner), false, form));
            return optional;
        }
        if (GAPS.contains(first)) {
            if (isAtEdge) {
                throw misuse(form, "needs a word on each side of its gap.");
            }
            return IntStream.rangeClosed(1, LONGEST_GAP)
                    .mapToObj(length ->
                            Stream.generate(() -> ANY_WORD).limit(length).toList())
                    .toList();
        }
        if (!isWordlike(first) && !first.equals("|")) {
            return List.of(part);
        }
        if (BRACKET.matcher(first).find()) {
            throw misuse(
                    form,
                    "has a bracket within a word. Write the alternatives out, as in \"color|colour\", or \\( and \\) for the signs themselves.");
        }
        List<List<String>> alternatives = new ArrayList<>();
        for (String word : BAR.split(first, -1)) {
            if (word.isEmpty()) {
                throw misuse(form, "needs a word on each side of a bar, without spaces, as in \"need|needs\".");
            }
            alternatives.add(List.of(word));
        }
        return alternatives;
    }

    private static List<String> piecesOf(String word) {
        return isWordlike(word)
                ? Stream.of(STARS.split(word, -1))
                        .map(piece -> ESCAPE.matcher(piece).replaceAll(""))
                        .toList()
                : List.of(word);
    }

    private static boolean opens(String word) {
        return word.startsWith("(") && isWordlike(word);
    }

    private static boolean isWordlike(String word) {
        return WORDLIKE.matcher(word).find();
    }

    private static List<String> wordsOf(String form) {
        return List.of(SPACES.split(form.strip()));
    }

    static IllegalArgumentException misuse(String form, String fault) {
        return new IllegalArgumentException("The form " + Text.quote(form) + " " + fault);
    }
}
