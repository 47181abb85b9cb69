package org.areaembed.internal.tokens;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.wording.Text;
import org.jspecify.annotations.Nullable;

/**
 * The user's own steps around a tokenizer. None of them sees a handle or an address, which it could change beyond
 * recognition, and what they give back is searched for those again. A <i>mask</i> is the tokenizer's own search.
 */
public final class Steps implements Serializable {
    public static final Steps NONE = new Steps(List.of(), List.of());

    private static final long serialVersionUID = 1;

    private record OnText(String name, UnaryOperator<String> code) implements Serializable {
        String apply(String text) {
            return required(name, code.apply(text));
        }
    }

    private record OnTokens(String setting, String name, UnaryOperator<List<String>> code) implements Serializable {
        List<String> apply(List<String> tokens) {
            List<String> result = required(name, code.apply(new ArrayList<>(tokens)));
            result.forEach(token -> required(name, token));
            return result;
        }
    }

    private record EachToken(UnaryOperator<String> code) implements UnaryOperator<List<String>>, Serializable {
        @Override
        public List<String> apply(List<String> tokens) {
            tokens.replaceAll(token -> Placeholders.contains(token) ? token : code.apply(token));
            return tokens;
        }
    }

    private final List<OnText> before;
    private final List<OnTokens> after;

    /** Not sent to Spark's executors, so that a step that works otherwise there is noticed. */
    private transient volatile @Nullable String description;

    private Steps(List<OnText> before, List<OnTokens> after) {
        this.before = before;
        this.after = after;
    }

    public Steps onText(String name, UnaryOperator<String> code) {
        return new Steps(plus(before, new OnText(checked(name, code), code)), after);
    }

    public Steps onEachToken(String name, UnaryOperator<String> code) {
        return new Steps(
                before, plus(after, new OnTokens("mappingEachToken", checked(name, code), new EachToken(code))));
    }

    public Steps onTokens(String name, UnaryOperator<List<String>> code) {
        return new Steps(before, plus(after, new OnTokens("mappingTokens", checked(name, code), code)));
    }

    public boolean isEmpty() {
        return before.isEmpty() && after.isEmpty();
    }

    /** The text that the tokenizer is to split. */
    public String prepare(String typed, UnaryOperator<String> mask) {
        String text = typed;
        for (OnText step : before) {
            text = betweenPlaceholders(mask.apply(Spelling.clean(text)), step);
        }
        return text;
    }

    /** The tokens that are to be counted. */
    public Phrases.Run finish(Phrases.Run split, UnaryOperator<String> mask) {
        Phrases.Run run = split;
        for (OnTokens step : after) {
            run = screened(run, step.apply(run.words()), mask);
        }
        return run;
    }

    /** The calls that set the steps, each with a hash of what it does, since two steps may have one name. */
    public String description() {
        String known = description;
        if (known == null) {
            known = Stream.concat(
                            before.stream()
                                    .map(step -> call("mappingText", step.name, text -> List.of(step.apply(text)))),
                            after.stream()
                                    .map(step -> call(
                                            step.setting, step.name, text -> step.apply(List.of(text.split(" "))))))
                    .collect(Collectors.joining());
            description = known;
        }
        return known;
    }

    private static String call(String setting, String name, Function<String, List<String>> behavior) {
        return "." + setting + "(\"" + name + "\", " + Probes.fingerprintOfStep(behavior) + ")";
    }

    private static String betweenPlaceholders(String masked, OnText step) {
        StringBuilder result = new StringBuilder(masked.length());
        int copied = 0;
        for (int at = masked.indexOf('<'); at >= 0; at = masked.indexOf('<', at + 1)) {
            int end = Placeholders.endOf(masked, at);
            if (end > at) {
                result.append(at > copied ? step.apply(masked.substring(copied, at)) : "");
                result.append(' ').append(masked, at, end).append(' ');
                copied = end;
            }
        }
        return result.append(copied < masked.length() ? step.apply(masked.substring(copied)) : "")
                .toString();
    }

    /** A pause stays at its position, or with its token if the step changed the number of tokens. */
    private static Phrases.Run screened(Phrases.Run given, List<String> made, UnaryOperator<String> mask) {
        Set<String> untouched = identities(given.words().stream());
        Set<String> afterPauses = identities(IntStream.range(0, given.words().size())
                .filter(given.pauses()::get)
                .mapToObj(given.words()::get));
        boolean keepsPositions = made.size() == given.words().size();
        List<String> kept = new ArrayList<>(made.size());
        BitSet pauses = new BitSet();
        int position = 0;
        for (String token : made) {
            if (keepsPositions ? given.pauses().get(position++) : afterPauses.contains(token)) {
                pauses.set(kept.size());
            }
            String safe = untouched.contains(token) ? token : screened(token, mask);
            if (!safe.isBlank()) {
                kept.add(safe);
            }
        }
        return new Phrases.Run(kept, pauses);
    }

    /** A token in which a step has put together an address becomes its placeholder, or else nothing. */
    private static String screened(String token, UnaryOperator<String> mask) {
        if (token.length() > Spelling.LONGEST_WORD) {
            return Placeholders.LONG;
        }
        if (!token.chars().allMatch(Character::isLetter)) {
            String clean = Spelling.clean(token);
            String masked = mask.apply(clean);
            if (!masked.equals(clean)) {
                return Placeholders.firstIn(masked);
            }
        }
        return Folding.composed(token);
    }

    private static Set<String> identities(Stream<String> tokens) {
        return tokens.collect(Collectors.toCollection(() -> Collections.newSetFromMap(new IdentityHashMap<>())));
    }

    private static <T> List<T> plus(List<T> steps, T step) {
        return Stream.concat(steps.stream(), Stream.of(step)).toList();
    }

    private static String checked(String name, Object code) {
        Objects.requireNonNull(code, "step");
        if (name.isBlank() || name.chars().anyMatch(c -> c == '"' || Character.isISOControl(c))) {
            throw new IllegalArgumentException(
                    "A step needs a name of one line without quotes, such as \"to Latin\", not " + Text.quote(name));
        }
        return name;
    }

    private static <T> T required(String name, @Nullable T result) {
        if (result == null) {
            throw new AreaEmbedException(
                    "The step " + Text.quote(name) + " gave null. To drop a text or a token, give an empty string.");
        }
        return result;
    }
}
