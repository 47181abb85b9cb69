package org.areaembed.internal.io;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOBiConsumer;
import org.areaembed.internal.wording.Text;
import org.jspecify.annotations.Nullable;

/**
 * Opens zip and tar, by the ends of files' names. An archive that is damaged or was cut short is an error. A file in an archive
 * is named as if the archive were a folder.
 */
public final class Archives {
    private static final int DEEPEST = 3;
    private static final Pattern COMPRESSED = Pattern.compile("(?i)\\.(gz|bz2|xz|zstd?)$");
    private static final Pattern ZIP = Pattern.compile("(?i)\\.(zip|kmz)$");
    private static final Pattern TAR = Pattern.compile("(?i)\\.(tar(\\.(gz|bz2|xz|zstd?))?|tgz|tbz2?|txz|tzst)$");

    private Archives() {}

    public static boolean isArchive(String name) {
        return ZIP.matcher(name).find() || TAR.matcher(name).find();
    }

    public static boolean isLitter(String name) {
        return Litter.is(name);
    }

    /** The name without an ending such as .gz, in lower case. */
    public static String plainName(String name) {
        return COMPRESSED.matcher(name).replaceFirst("").toLowerCase(Locale.ROOT);
    }

    /** Visits each file of an archive, and of the archives within it, in their order. The visitor gets its name and its content, still compressed if that name says so. */
    public static void forEachIn(Path archive, IOBiConsumer<String, InputStream> visitor) throws IOException {
        forEachIn(archive.toString(), InputFile.bytes(archive), visitor);
    }

    /** The same for a stream, which it closes. */
    public static void forEachIn(String name, InputStream archive, IOBiConsumer<String, InputStream> visitor)
            throws IOException {
        try (Walk walk = new Walk(name, archive)) {
            for (String member = walk.next(); member != null; member = walk.next()) {
                visitor.accept(member, walk.content());
            }
        }
    }

    /** The names that {@link #forEachIn} visits. Each is a path that every reader can open. */
    public static List<String> namesIn(Path archive) throws IOException {
        List<String> names = new ArrayList<>();
        try (Walk walk = new Walk(archive.toString(), InputFile.bytes(archive))) {
            for (String member = walk.next(); member != null; member = walk.next()) {
                names.add(member);
            }
        }
        return names;
    }

    /** The content of the file with one of those names, still compressed if that name says so. */
    public static InputStream open(Path archive, String name) throws IOException {
        Walk walk = new Walk(archive.toString(), SeekableInput.of(archive));
        try {
            for (String member = walk.next(); member != null; member = walk.next()) {
                if (member.replace('\\', '/').equals(name.replace('\\', '/'))) {
                    return new FilterInputStream(walk.content()) {
                        @Override
                        public void close() throws IOException {
                            walk.close();
                        }
                    };
                }
            }
            throw new Refusal("there is no such file in the archive, which holds "
                    + Text.some(shortNames(archive, namesIn(archive))) + ".");
        } catch (IOException | RuntimeException e) {
            walk.close();
            throw e;
        }
    }

    /** The name of the one file that a reader could want. {@code kind} is what the error calls it, as in "table". */
    public static String onlyOne(Path archive, List<String> candidates, String kind) throws IOException {
        if (candidates.isEmpty()) {
            throw new Refusal("it holds no " + kind + ".");
        }
        if (candidates.size() > 1) {
            throw new Refusal("it holds " + Text.count(candidates.size(), kind) + ": "
                    + Text.some(shortNames(archive, candidates)) + ". Name one as if the archive were a folder, as in "
                    + Text.quote(candidates.get(0)) + ".");
        }
        return candidates.get(0);
    }

    private static List<String> shortNames(Path archive, List<String> names) {
        return names.stream()
                .map(name -> name.substring(archive.toString().length() + 1))
                .toList();
    }

    /** Goes into the archives within an archive, and past litter. */
    private static final class Walk implements Members {
        private record Level(String name, Members members) {}

        private final Deque<Level> levels = new ArrayDeque<>();
        private final InputStream outermost;

        Walk(String name, InputStream archive) throws IOException {
            outermost = archive;
            try {
                enter(name, archive);
            } catch (IOException | RuntimeException e) {
                archive.close();
                throw e;
            }
        }

        @Override
        public @Nullable String next() throws IOException {
            while (!levels.isEmpty()) {
                Level level = levels.element();
                String member = level.members.next();
                if (member == null) {
                    levels.pop().members.close();
                } else if (!isLitter(member)) {
                    String name = level.name + "/" + member.replaceFirst("^(\\.?/)+", "");
                    if (!isArchive(name)) {
                        return name;
                    }
                    enter(name, content());
                }
            }
            return null;
        }

        @Override
        public InputStream content() throws IOException {
            return levels.element().members.content();
        }

        @Override
        public void close() throws IOException {
            try (outermost) {
                IOUtils.close(levels.stream().map(Level::members).toArray(Closeable[]::new));
            }
        }

        private void enter(String name, InputStream archive) throws IOException {
            if (levels.size() == DEEPEST) {
                throw new Refusal("its archives are nested more than " + DEEPEST + " deep.");
            }
            Members members = ZIP.matcher(name).find()
                    ? new ZipMembers(name, SeekableInput.channelOf(archive))
                    : new TarMembers(Compression.undo(name, new BufferedInputStream(archive, Compression.BUFFER)));
            levels.push(new Level(name, members));
        }
    }
}
