package org.areaembed.internal.io;

import java.io.IOException;
import java.util.ServiceLoader;

/** Finds the readers of area-embed-formats, if it is on the class path. */
public final class OptionalModule {
    private OptionalModule() {}

    /** Without the module, the error names the format and the dependency. */
    public static <T> T load(Class<T> reader, FileKind kind) throws IOException {
        return ServiceLoader.load(reader, reader.getClassLoader())
                .findFirst()
                .orElseThrow(() -> new Refusal("it is " + kind.noun()
                        + ". To read it, add the dependency org.areaembed:area-embed-formats,"
                        + " or start the demo or JShell with -Pformats."));
    }
}
