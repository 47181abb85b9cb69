package org.areaembed.corpus;

import java.io.Serializable;
import java.util.List;

/** Two or more ways to say one thing. A form may be a phrase. */
public record VariantSet(List<String> forms) implements Serializable {
    public VariantSet {
        forms = forms.stream().map(String::strip).toList();
        if (forms.size() < 2 || forms.contains("")) {
            throw new IllegalArgumentException(
                    "A variant set needs at least two forms, none of them blank, but has " + forms);
        }
    }

    public static VariantSet of(String... forms) {
        return new VariantSet(List.of(forms));
    }

    public String first() {
        return forms.get(0);
    }

    public String second() {
        return forms.get(1);
    }

    /** The forms joined by slashes, as results name the set. */
    @Override
    public String toString() {
        return String.join("/", forms);
    }
}
