package org.areaembed.text;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** A file of posts on any file system. The end of its name says how it is packed. */
public record PostInput(String name, PostInput.Opener opener) {
    /** Opens the file anew each time. */
    @FunctionalInterface
    public interface Opener {
        InputStream open() throws IOException;
    }

    static PostInput of(Path file) {
        return new PostInput(file.toString(), () -> Files.newInputStream(file));
    }
}
