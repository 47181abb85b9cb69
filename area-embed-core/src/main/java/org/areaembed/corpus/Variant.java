package org.areaembed.corpus;

import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;
import org.areaembed.internal.forms.FormSyntax;
import org.areaembed.internal.wording.Text;

/**
 * One way to say a thing, with a name and any number of forms. A form is a word, a phrase, or a pattern with these signs:
 *
 * <ul>
 *   <li>{@code lijep*}, {@code *ed}: a star within a word stands for any letters, or none.
 *   <li>{@code need|needs}: either word.
 *   <li>{@code needs (to be) *ed}: the words in brackets are optional.
 *   <li>{@code turn * off}: a star by itself is any one word.
 *   <li>{@code turn ... off}: a gap of one to three words.
 * </ul>
 *
 * <p>A backslash before a star, a bar or a bracket means the sign itself. Immutable.
 *
 * <pre>{@code
 * Variant ekavian = Variant.named("ekavian", "lep*", "gde").except("lepak", "leptir*");
 * }</pre>
 *
 * @param name what results and legends call it
 * @param forms what counts as a use of it
 * @param exceptions words that its wildcards do not match
 */
public record Variant(String name, List<String> forms, List<String> exceptions) implements Serializable {
    /**
     * Strips the spaces around each text, and drops repeats.
     *
     * @param name what results and legends call it
     * @param forms what counts as a use of it
     * @param exceptions words that its wildcards do not match
     * @throws IllegalArgumentException if a text is blank, there is no form, or one misuses a sign
     */
    public Variant {
        name = name.strip();
        forms = forms.stream().map(String::strip).distinct().toList();
        exceptions = exceptions.stream().map(String::strip).distinct().toList();
        if (name.isEmpty() || forms.contains("") || exceptions.contains("")) {
            throw new IllegalArgumentException("A variant's name and forms must not be blank, but " + Text.quote(name)
                    + " has " + forms + (exceptions.isEmpty() ? "" : " except " + exceptions));
        }
        if (forms.isEmpty()) {
            throw new IllegalArgumentException("The variant " + Text.quote(name)
                    + " has no form. Its forms follow its name, as in Variant.named(\"ekavian\", \"lep*\", \"gde\").");
        }
        forms.forEach(FormSyntax::check);
        exceptions.forEach(FormSyntax::check);
        if (exceptions.stream().anyMatch(word -> word.contains(" "))) {
            throw new IllegalArgumentException(
                    "An exception must be a single word, but " + Text.quote(name) + " has " + exceptions);
        }
    }

    /**
     * {@return a variant that is named after its only form}
     *
     * @param form a word, a phrase or a pattern
     * @throws IllegalArgumentException if it is blank, or misuses a sign
     */
    public static Variant of(String form) {
        return named(form, form);
    }

    /**
     * {@return a variant with a name of its own}
     *
     * @param name what results and legends call it, which is not itself counted
     * @param forms words, phrases or patterns
     * @throws IllegalArgumentException if a text is blank, there is no form, or one misuses a sign
     */
    public static Variant named(String name, String... forms) {
        return new Variant(name, List.of(forms), List.of());
    }

    /**
     * {@return a copy whose wildcards pass over some words}
     *
     * @param words single words, which may have wildcards themselves
     * @throws IllegalArgumentException if one is blank or several words, or misuses a sign
     */
    public Variant except(String... words) {
        return new Variant(
                name,
                forms,
                Stream.concat(exceptions.stream(), Stream.of(words)).toList());
    }

    /** The name, and the forms unless they only repeat it. */
    @Override
    public String toString() {
        return name
                + (forms.equals(List.of(name)) ? "" : " = " + String.join(", ", forms))
                + (exceptions.isEmpty() ? "" : " except " + String.join(", ", exceptions));
    }
}
