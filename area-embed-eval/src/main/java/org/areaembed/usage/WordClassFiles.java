package org.areaembed.usage;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.io.Archives;
import org.areaembed.internal.io.Cells;
import org.areaembed.internal.io.FileLists;
import org.areaembed.internal.io.InputFile;
import org.areaembed.internal.io.Lines;
import org.areaembed.internal.wording.Text;

/** Reads the formats of lexicons. */
final class WordClassFiles {
    private static final int LONGEST_LINE = 1_000_000;
    private static final Pattern SPACES = Pattern.compile("[\\s\\u00a0]+");
    private static final Pattern BETWEEN_WORDS = Pattern.compile("(?<![_\\p{S}-])_(?!_)");
    private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");

    private static final Pattern COMMENT = Pattern.compile("\\s*(;|//|#(\\W|$))");

    /** Beside other words, these show that a line is a phrase or a row of a table, and no set of synonyms. */
    private static final Pattern NO_SYNONYM =
            Pattern.compile("(?i)[-+]?[\\d.]+|a|the|of|to|in|on|at|for|and|i|you|it|my|not");

    /** LIWC's own files have a few entries such as "like (02 134)125/464" and "(i) like*". */
    private static final Pattern CONDITION = Pattern.compile("(?:^|\\s)(?:\\([\\w' ]+\\)|<\\w+>)");

    private final Map<String, Set<String>> classes = new LinkedHashMap<>();
    private final Map<Integer, String> numbered = new HashMap<>();
    private int percentLines;
    private final Set<String> leftOut = new HashSet<>();

    private WordClassFiles() {}

    static WordClasses read(Path path, Charset charset) {
        WordClassFiles reader = new WordClassFiles();
        filesOf(path).forEach(file -> reader.readFile(file, charset));
        if (reader.classes.values().stream().allMatch(Set::isEmpty)) {
            throw new AreaEmbedException(
                    "Cannot read " + path + ": it has no words" + (Files.isDirectory(path) ? " in .txt files." : "."));
        }
        if (reader.classes.size()
                        > 2
                                * reader.classes.values().stream()
                                        .flatMap(Set::stream)
                                        .distinct()
                                        .count()
                && plainName(path).endsWith(".tsv")) {
            throw new AreaEmbedException("Cannot read " + path
                    + ": each line must begin with a class and go on with its words, but these seem to begin with a word."
                    + " Group them by class, or build the lexicon with WordClasses.of(name, map).");
        }
        return new WordClasses(stem(path), reader.classes, reader.leftOut.size());
    }

    /** An archive is read as the one lexicon in it, or else as a folder. */
    private static List<Path> filesOf(Path path) {
        Predicate<Path> isList = file -> plainName(file).endsWith(".txt");
        if (Files.isDirectory(path)) {
            return FileLists.of(path).stream().filter(isList).toList();
        }
        InputFile.requireReadable(path);
        if (!Archives.isArchive(path.toString())) {
            return List.of(path);
        }
        try {
            List<String> names = Archives.namesIn(path);
            List<String> lexicons = names.stream()
                    .filter(name -> Archives.plainName(name).matches(".*\\.(dic|tsv|tff)"))
                    .toList();
            return lexicons.isEmpty()
                    ? names.stream().sorted().map(Path::of).filter(isList).toList()
                    : List.of(Path.of(Archives.onlyOne(path, lexicons, "lexicon")));
        } catch (IOException e) {
            throw InputFile.failure(path, e);
        }
    }

    private Consumer<String> formatOf(Path file) {
        return switch (plainName(file).replaceFirst(".*\\.", "")) {
            case "dic" -> this::addLiwc;
            case "tsv" -> this::addEmpath;
            case "tff" -> this::addMpqa;
            case "txt" -> line -> addList(stem(file), line);
            default ->
                throw new AreaEmbedException(
                        "Cannot read " + file + ": a lexicon's name must end in .dic, .tsv, .tff or .txt.");
        };
    }

    private void readFile(Path file, Charset charset) {
        try (BufferedReader text = InputFile.open(file, charset)) {
            Consumer<String> format = formatOf(file);
            Lines lines = new Lines(text, LONGEST_LINE);
            for (String line = lines.next(); line != null; line = lines.next()) {
                try {
                    if (line.indexOf('\0') >= 0) {
                        throw new IllegalArgumentException("it is not " + charset + " text. Save it as UTF-8");
                    }
                    if (!Cells.clean(line).isEmpty()) {
                        format.accept(line.replace('\u00a0', ' ').stripTrailing());
                    }
                } catch (IllegalArgumentException e) {
                    throw new AreaEmbedException(
                            "Cannot read line " + lines.number() + " of " + file + ": " + e.getMessage() + ".", e);
                }
            }
        } catch (CharacterCodingException e) {
            throw InputFile.wrongEncoding(file.toString(), charset, "WordClasses.read(file, charset)", e);
        } catch (IOException e) {
            throw InputFile.failure(file, e);
        }
    }

    private void addLiwc(String line) {
        List<String> fields = fields(line);
        if (fields.equals(List.of("%")) && percentLines < 2) {
            percentLines++;
        } else if (percentLines == 0) {
            throw new IllegalArgumentException("a .dic file begins with its numbered classes between two lines of %");
        } else if (percentLines == 1) {
            if (fields.size() < 2 || !NUMBER.matcher(fields.get(0)).matches()) {
                throw new IllegalArgumentException(
                        "expected a class's number and name, or the closing %, but found " + Text.quote(line));
            }
            String name = String.join(" ", fields.subList(1, fields.size()));
            if (numbered.put(Integer.valueOf(fields.get(0)), name) != null) {
                throw new IllegalArgumentException("two classes have the number " + fields.get(0));
            }
            classes.putIfAbsent(name, new LinkedHashSet<>());
        } else if (CONDITION.matcher(line).find()) {
            leftOut.add(line);
        } else {
            addLiwcEntry(line.strip(), fields);
        }
    }

    private void addLiwcEntry(String line, List<String> fields) {
        // A phrase may end in a number, as "catch 22" does; a tab then tells it from the classes.
        int leastWords = line.contains("\t")
                ? fields(line.substring(0, line.indexOf('\t')).replaceFirst(" {2}.*", ""))
                        .size()
                : 1;
        int words = fields.size();
        while (words > leastWords && NUMBER.matcher(fields.get(words - 1)).matches()) {
            words--;
        }
        if (words == fields.size()) {
            throw new IllegalArgumentException(
                    "expected a word and the numbers of its classes, but found " + Text.quote(line));
        }
        for (String number : fields.subList(words, fields.size())) {
            String name = numbered.get(Integer.valueOf(number));
            if (name == null) {
                throw new IllegalArgumentException("no class has the number " + number);
            }
            add(name, String.join(" ", fields.subList(0, words)));
        }
    }

    private void addEmpath(String line) {
        List<String> cells =
                Stream.of(line.split("\t", -1)).map(WordClassFiles::unquoted).toList();
        if (cells.size() < 2 || cells.get(0).isEmpty()) {
            throw new IllegalArgumentException(
                    "expected a class and its words with tabs between them, but found " + Text.quote(line));
        }
        cells.subList(1, cells.size()).forEach(word -> add(cells.get(0), word));
    }

    private void addMpqa(String line) {
        Map<String, String> values = new HashMap<>();
        fields(line).stream()
                .map(field -> field.split("=", 2))
                .filter(pair -> pair.length == 2)
                .forEach(pair -> values.put(pair[0], pair[1]));
        String word = values.get("word1");
        String type = values.getOrDefault("type", "");
        if (word == null || !List.of("strongsubj", "weaksubj").contains(type)) {
            throw new IllegalArgumentException(
                    "expected type=strongsubj or weaksubj, and word1=, but found " + Text.quote(line));
        }
        String strength = type.equals("strongsubj") ? "strongly " : "weakly ";
        switch (values.getOrDefault("priorpolarity", "")) {
            case "negative", "weakneg", "strongneg" -> add(strength + "negative", word);
            case "positive", "weakpos", "strongpos" -> add(strength + "positive", word);
            case "neutral" -> add("neutral", word);
            case "both" -> List.of("negative", "positive").forEach(polarity -> add(strength + polarity, word));
            default -> throw new IllegalArgumentException("priorpolarity must be positive, negative, neutral or both");
        }
    }

    private void addList(String name, String line) {
        if (line.strip().equals("%")) {
            throw new IllegalArgumentException("this looks like a LIWC dictionary, whose name must end in .dic");
        }
        List<String> words = fields(line.replace(',', ' '));
        if (COMMENT.matcher(line).lookingAt()) {
            return;
        }
        if (words.size() > 1
                && words.stream().anyMatch(word -> NO_SYNONYM.matcher(word).matches())) {
            throw new IllegalArgumentException(
                    "a .txt file lists the words of one class, with _ inside a phrase and no scores, but this has "
                            + Text.quote(line));
        }
        words.forEach(word -> add(name, word));
    }

    private void add(String name, String entry) {
        if (WordClasses.INNER_STAR.matcher(entry).find()) {
            leftOut.add(entry);
        } else if (!entry.isBlank()) {
            classes.computeIfAbsent(name, key -> new LinkedHashSet<>())
                    .add(BETWEEN_WORDS.matcher(entry).replaceAll(" ").strip());
        }
    }

    private static List<String> fields(String line) {
        return List.of(SPACES.split(line.strip()));
    }

    private static String unquoted(String cell) {
        return cell.strip().replaceFirst("^\"(.*)\"$", "$1").strip();
    }

    private static String plainName(Path file) {
        return Archives.plainName(
                String.valueOf(file.toAbsolutePath().normalize().getFileName()));
    }

    private static String stem(Path file) {
        return plainName(file).replaceFirst("\\.\\w+$", "");
    }
}
