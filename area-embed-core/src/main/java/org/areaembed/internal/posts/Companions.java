package org.areaembed.internal.posts;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.IOSupplier;
import org.areaembed.internal.io.Archives;
import org.areaembed.internal.io.Content;
import org.areaembed.internal.io.InputFile;
import org.areaembed.internal.posts.Layout.Folder;
import org.jspecify.annotations.Nullable;

/** The files that a tool writes beside its posts. One of them may hold their places or their author, and the others are skipped. */
final class Companions {
    private final List<Folder> folders;
    private final List<String> authorNames;

    Companions(Layouts layouts) {
        folders = layouts.candidates().stream()
                .flatMap(layout -> Stream.ofNullable(layout.folder))
                .toList();
        authorNames = layouts.candidates().stream()
                .filter(layout -> layout.has(Layout.Trait.ONE_AUTHOR))
                .flatMap(layout -> layout.namesOf(PostColumn.AUTHOR).stream())
                .toList();
    }

    static String lastName(String file) {
        return file.substring(Math.max(file.lastIndexOf('/'), file.lastIndexOf('\\')) + 1);
    }

    /** Those of the files that hold no posts, by the files of posts near them. */
    Set<String> bystandersAmong(List<String> files) {
        Set<String> bystanders = new HashSet<>();
        for (Folder folder : folders) {
            Set<String> roots = new HashSet<>();
            files.forEach(file -> roots(file, folder.posts()).limit(1).forEach(roots::add));
            if (!roots.isEmpty()) {
                files.stream()
                        .filter(file ->
                                roots(file, folder.others()).anyMatch(roots::contains) && !endsAs(file, folder.posts()))
                        .forEach(bystanders::add);
            }
        }
        return bystanders;
    }

    /** {@code neighbors} opens a file of the same folder by its name, or gives null. */
    Surroundings of(String file, IOFunction<String, @Nullable InputStream> neighbors) throws IOException {
        String name = companionOf(file);
        InputStream content = name.isEmpty() ? null : neighbors.apply(name);
        return content == null ? Surroundings.NONE : read(folderOf(file) + name, content);
    }

    /** The same for the files of an archive, which is read once more, and only if a file's name calls for that. */
    final class InArchive {
        private final String archive;
        private final IOSupplier<InputStream> opener;
        private final Map<String, Surroundings> companions = new HashMap<>();
        private final Set<String> bystanders = new HashSet<>();
        private boolean isListed;

        InArchive(String archive, IOSupplier<InputStream> opener) {
            this.archive = archive;
            this.opener = opener;
        }

        boolean isBystander(String member) throws IOException {
            if (folders.stream().anyMatch(folder -> endsAs(member, folder.others()))) {
                list();
            }
            return bystanders.contains(member);
        }

        Surroundings of(String member) throws IOException {
            String name = companionOf(member);
            if (name.isEmpty()) {
                return Surroundings.NONE;
            }
            list();
            return companions.getOrDefault(folderOf(member) + name, Surroundings.NONE);
        }

        private void list() throws IOException {
            if (isListed) {
                return;
            }
            isListed = true;
            List<String> members = new ArrayList<>();
            Archives.forEachIn(archive, opener.get(), (member, content) -> members.add(member));
            bystanders.addAll(bystandersAmong(members));
            Set<String> wanted = new HashSet<>();
            members.forEach(member -> wanted.add(folderOf(member) + companionOf(member)));
            if (members.stream().noneMatch(wanted::contains)) {
                return;
            }
            // Most places come again in every file, and one copy serves for all.
            Map<String, JsonNode> places = new HashMap<>();
            Archives.forEachIn(archive, opener.get(), (member, content) -> {
                if (wanted.contains(member)) {
                    Surroundings own = read(member, content);
                    places.putAll(own.places());
                    companions.put(member, new Surroundings(own.fields(), places));
                }
            });
        }
    }

    /** Empty if the file has none. */
    private String companionOf(String file) {
        for (Folder folder : folders) {
            Matcher posts = folder.posts().matcher(lastName(file));
            if (posts.matches()) {
                StringBuilder name = new StringBuilder();
                posts.appendReplacement(name, folder.companion());
                return name.toString();
            }
        }
        return "";
    }

    private Surroundings read(String name, InputStream raw) {
        Map<String, String> fields = new HashMap<>();
        Map<String, JsonNode> places = new HashMap<>();
        try (Content content = Content.of(name, raw)) {
            new JsonRecords(
                            name,
                            (record, line) -> {
                                places.putAll(Surroundings.placesIn(record));
                                for (String author : authorNames) {
                                    JsonNode value = record.at("/" + author.replace('.', '/'));
                                    if (value.isValueNode()) {
                                        fields.put(author, value.asText());
                                    }
                                }
                            },
                            line -> {
                                throw InputFile.unreadable(name, "line " + line + " is not valid JSON.");
                            })
                    .read(content.text(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw InputFile.failure(name, e);
        }
        return new Surroundings(fields, places);
    }

    private static String folderOf(String file) {
        return file.substring(0, file.length() - lastName(file).length());
    }

    private static boolean endsAs(String file, Pattern rest) {
        return roots(file, rest).findAny().isPresent();
    }

    /** The folders below which the rest of the file's path matches, the outermost first. */
    private static Stream<String> roots(String file, Pattern rest) {
        String path = file.replace('\\', '/');
        return IntStream.range(0, path.length())
                .filter(start -> (start == 0 || path.charAt(start - 1) == '/')
                        && rest.matcher(path).region(start, path.length()).matches())
                .mapToObj(start -> path.substring(0, start));
    }
}
