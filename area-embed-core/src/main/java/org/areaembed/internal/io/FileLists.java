package org.areaembed.internal.io;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import org.areaembed.AreaEmbedException;

/** Finds the files that a path or a pattern stands for. */
public final class FileLists {
    private static final Pattern WILDCARD = Pattern.compile("[*?\\[{]");

    private FileLists() {}

    /** The file itself, or those in the folder and below it, or those that the path matches as a glob; sorted by name. */
    public static List<Path> of(Path path) {
        if (Files.isDirectory(path)) {
            if (Files.isDirectory(path.resolve("_delta_log"))) {
                throw InputFile.unreadable(
                        path,
                        "it is a Delta table, whose files also hold deleted rows. Write it out as plain Parquet.");
            }
            return under(path, Integer.MAX_VALUE, file -> true, path.toString());
        }
        if (!Files.exists(path) && WILDCARD.matcher(path.toString()).find()) {
            return matching(path.toString());
        }
        InputFile.requireReadable(path);
        return List.of(path);
    }

    /** A * stands for part of a name, and ** for any number of folders too. */
    public static List<Path> matching(String pattern) {
        String glob = pattern.replace(File.separatorChar, '/');
        Matcher wildcard = WILDCARD.matcher(glob);
        if (!wildcard.find() || new File(pattern).exists()) {
            return of(Path.of(pattern));
        }
        int cut = glob.lastIndexOf('/', wildcard.start()) + 1;
        Path folder = Path.of(cut == 0 ? "." : glob.substring(0, cut));
        String rest = glob.substring(cut);
        // In a shell, **/ also stands for no folder at all.
        String syntax = "glob:" + (rest.contains("{") ? rest : rest.replace("**/", "{**/,}"));
        int depth = rest.contains("**")
                ? Integer.MAX_VALUE
                : 1 + (int) rest.chars().filter(c -> c == '/').count();
        try {
            return under(folder, depth, folder.getFileSystem().getPathMatcher(syntax)::matches, pattern);
        } catch (PatternSyntaxException e) {
            throw new AreaEmbedException(
                    "Cannot read " + pattern + ": it is neither a file nor a valid glob (" + e.getDescription() + ").",
                    e);
        }
    }

    private static List<Path> under(Path folder, int depth, Predicate<Path> isWanted, String asked) {
        try (Stream<Path> all = Files.walk(folder, depth, FileVisitOption.FOLLOW_LINKS)) {
            List<Path> files = all.filter(Files::isRegularFile)
                    .filter(file -> isWanted.test(folder.relativize(file))
                            && !Archives.isLitter(
                                    folder.relativize(file).toString().replace(File.separatorChar, '/')))
                    .sorted(Comparator.comparing(file -> file.toString().replace(File.separatorChar, '/')))
                    .toList();
            if (files.isEmpty()) {
                throw InputFile.unreadable(asked, "no file is there.");
            }
            return files;
        } catch (UncheckedIOException e) {
            throw InputFile.failure(asked, requireNonNull(e.getCause()));
        } catch (IOException e) {
            throw InputFile.failure(asked, e);
        }
    }
}
