package org.areaembed.internal.posts;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.io.function.IOConsumer;
import org.areaembed.internal.io.Archives;
import org.areaembed.internal.io.InputFile;
import org.areaembed.internal.threads.Workers;
import org.areaembed.internal.wording.Text;
import org.areaembed.settings.Settings;
import org.jspecify.annotations.Nullable;

/** Some files of posts, and how they are read. */
public final class PostFiles extends Settings<PostFiles> {
    /** Opens the files of a source, on any file system. */
    public interface Opener {
        /** The one at a position of the names. */
        InputStream open(int file) throws IOException;

        /** Another of that one's folder, or null if there is none of this name. */
        @Nullable
        InputStream openBeside(int file, String name) throws IOException;
    }

    private record LocalFiles(List<Path> files) implements Opener {
        @Override
        public InputStream open(int file) throws IOException {
            return InputFile.bytes(files.get(file));
        }

        @Override
        public @Nullable InputStream openBeside(int file, String name) throws IOException {
            Path other = files.get(file).resolveSibling(name);
            return Files.isRegularFile(other) ? InputFile.bytes(other) : null;
        }
    }

    final String source;
    final List<String> names;

    private final Opener opener;

    /** Whether this is only one of a source's files. */
    boolean isPart;

    Layouts layouts;
    List<String> columnNames = List.of();
    Charset charset = StandardCharsets.UTF_8;
    boolean quoted = true;

    private PostFiles(String source, List<String> names, Opener opener, Layouts layouts) {
        this.source = source;
        this.names = names;
        this.opener = opener;
        this.layouts = layouts;
    }

    public static PostFiles of(String source, List<Path> files, Layouts layouts) {
        return new PostFiles(source, files.stream().map(Path::toString).toList(), new LocalFiles(files), layouts);
    }

    /** For a cluster's task: one of a source's files. It may be empty. */
    public static PostFiles part(String name, Opener opener, Layouts layouts) {
        return new PostFiles(name, List.of(name), opener, layouts).with(copy -> copy.isPart = true);
    }

    public PostFiles layouts(UnaryOperator<Layouts> change) {
        return with(copy -> copy.layouts = change.apply(layouts));
    }

    public PostFiles columnNames(List<String> header) {
        return with(copy -> copy.columnNames = header);
    }

    /** Those of some files that a layout's tool writes beside its posts, and that are skipped. */
    public Set<String> bystandersAmong(List<String> files) {
        return new Companions(layouts).bystandersAmong(files);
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
        walk(file -> all.add(file.name()), member -> all.add(member.name()));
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

    /** The content of an archive's member can be read only until the next is visited. */
    void walk(Consumer<PostFile> plainFiles, IOConsumer<PostFile> members) {
        Companions companions = new Companions(layouts);
        Set<String> bystanders = companions.bystandersAmong(names);
        IntStream.range(0, names.size())
                .filter(file -> !bystanders.contains(names.get(file)))
                .forEach(file -> {
                    String name = names.get(file);
                    try {
                        if (Archives.isArchive(name)) {
                            Companions.InArchive inside = companions.new InArchive(name, () -> opener.open(file));
                            Archives.forEachIn(name, opener.open(file), (member, content) -> {
                                if (!inside.isBystander(member)) {
                                    Surroundings beside = inside.of(member);
                                    members.accept(new PostFile(member, () -> content, () -> beside));
                                }
                            });
                        } else {
                            plainFiles.accept(new PostFile(
                                    name,
                                    () -> opener.open(file),
                                    () -> companions.of(name, other -> opener.openBeside(file, other))));
                        }
                    } catch (IOException e) {
                        throw InputFile.failure(name, e);
                    }
                });
    }
}
