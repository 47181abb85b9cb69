package org.areaembed.internal.posts;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.commons.io.function.IOBiConsumer;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.IOSupplier;
import org.areaembed.internal.io.Archives;
import org.areaembed.internal.io.InputFile;
import org.areaembed.internal.threads.Workers;
import org.areaembed.internal.wording.Text;
import org.areaembed.settings.Settings;

/** Some files of posts, and how they are read. */
public final class PostFiles extends Settings<PostFiles> {
    final String source;
    final List<String> names;

    /** Opens the file at a position of the names. */
    final IOFunction<Integer, InputStream> opener;

    /** Whether this is only one of a source's files. */
    boolean isPart;

    Map<PostColumn, String> chosen = Map.of();
    Charset charset = StandardCharsets.UTF_8;
    boolean quoted = true;

    private PostFiles(String source, List<String> names, IOFunction<Integer, InputStream> opener) {
        this.source = source;
        this.names = names;
        this.opener = opener;
    }

    public static PostFiles of(String source, List<Path> files) {
        return new PostFiles(
                source, files.stream().map(Path::toString).toList(), file -> InputFile.bytes(files.get(file)));
    }

    /** For a cluster's task: one of a source's files, from any file system. It may be empty. */
    public static PostFiles part(String name, IOSupplier<InputStream> content) {
        return new PostFiles(name, List.of(name), file -> content.get()).with(copy -> copy.isPart = true);
    }

    public PostFiles column(PostColumn column, String name) {
        Map<PostColumn, String> more = new HashMap<>(chosen);
        more.put(column, name.strip());
        return with(copy -> copy.chosen = more);
    }

    public PostFiles encoding(Charset charset) {
        return with(copy -> copy.charset = charset);
    }

    public PostFiles withoutQuoting() {
        return with(copy -> copy.quoted = false);
    }

    /** Those inside archives too. */
    public List<String> allNames() {
        List<String> all = new ArrayList<>();
        walk((name, content) -> all.add(name), (name, content) -> all.add(name));
        return List.copyOf(all);
    }

    /** Hands over every row, in order, on the caller's thread. */
    public void scan(Consumer<Row> sink) {
        Workers.inOneCall(() -> {
            try (ReadAhead reading = new ReadAhead(this, sink)) {
                reading.run();
            }
        });
    }

    @Override
    public String toString() {
        return "Posts from " + source + (names.size() > 1 ? " (" + Text.count(names.size(), "file") + ")" : "");
    }

    /** Whether the source is one plain file, which errors and reports need not name. */
    boolean isAlone() {
        return !isPart && names.size() == 1 && !Archives.isArchive(names.get(0));
    }

    void walk(BiConsumer<String, IOSupplier<InputStream>> plainFiles, IOBiConsumer<String, InputStream> members) {
        IntStream.range(0, names.size()).forEach(file -> {
            String name = names.get(file);
            try {
                if (Archives.isArchive(name)) {
                    Archives.forEachIn(name, opener.apply(file), members);
                } else {
                    plainFiles.accept(name, () -> opener.apply(file));
                }
            } catch (IOException e) {
                throw InputFile.failure(name, e);
            }
        });
    }
}
