package org.areaembed.internal.forms;

import java.io.Serializable;
import java.util.List;
import org.areaembed.internal.format.BinaryReader;
import org.areaembed.internal.format.BinaryWriter;

/** What decides the count of a variant: its forms and exceptions as typed, but neither their order nor its name. */
public record Forms(List<String> forms, List<String> exceptions) implements Serializable {
    public Forms {
        forms = forms.stream().sorted().toList();
        exceptions = exceptions.stream().sorted().toList();
    }

    public static Forms of(String form) {
        return new Forms(List.of(form), List.of());
    }

    static Forms readFrom(BinaryReader in) {
        return new Forms(in.getStrings(), in.getStrings());
    }

    void writeTo(BinaryWriter out) {
        out.putStrings(forms);
        out.putStrings(exceptions);
    }

    @Override
    public String toString() {
        return String.join(", ", forms) + (exceptions.isEmpty() ? "" : " except " + String.join(", ", exceptions));
    }
}
