package org.areaembed.corpus;

import java.io.Serializable;
import java.util.List;

/**
 * Two or more ways to say one thing, such as soda, pop and coke. Immutable.
 *
 * @param forms words or phrases
 */
public record VariantSet(List<String> forms) implements Serializable {
    /**
     * Strips the spaces around each form.
     *
     * @param forms words or phrases
     * @throws IllegalArgumentException if there are fewer than two, or one is blank
     */
    public VariantSet {
        forms = forms.stream().map(String::strip).toList();
        if (forms.size() < 2 || forms.contains("")) {
            throw new IllegalArgumentException(
                    "A variant set needs at least two forms, none of them blank, but has " + forms);
        }
    }

    /**
     * {@return the set of some forms}
     *
     * @param forms words or phrases
     * @throws IllegalArgumentException if there are fewer than two, or one is blank
     */
    public static VariantSet of(String... forms) {
        return new VariantSet(List.of(forms));
    }

    /** {@return the form that was given first} */
    public String first() {
        return forms.get(0);
    }

    /** {@return the form that was given second} */
    public String second() {
        return forms.get(1);
    }

    /** The forms joined by slashes, as results name the set. */
    @Override
    public String toString() {
        return String.join("/", forms);
    }
}
