package org.areaembed.examples;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A Markdown page of the manual: its fenced blocks, its links and the anchors of its headings. */
record Page(Path file, List<String> lines) {
    private static final Pattern LINK = Pattern.compile("\\]\\(([^)\\s]+)[^)]*\\)|\\b(?:src|href)=\"([^\"]+)\"");
    private static final Pattern HEADING = Pattern.compile("#{1,6} +(.*)");
    private static final int LONGEST_PARAGRAPH = 4;

    /** A fenced block, with the indices of the lines that open and close it. */
    record Block(String language, int open, int close) {}

    /** A text block, and the Java block whose output it shows. */
    record Output(Block snippet, Block text) {}

    /** A link within the repository. The anchor is empty if it has none. */
    record Link(Path file, String anchor) {}

    static Page read(Path file) {
        try {
            return new Page(file, Files.readAllLines(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    List<Block> blocks() {
        List<Block> blocks = new ArrayList<>();
        int open = -1;
        for (int i = 0; i < lines.size(); i++) {
            if (!lines.get(i).strip().startsWith("```")) continue;
            if (open < 0) {
                open = i;
            } else {
                blocks.add(new Block(lines.get(open).strip().substring(3).strip(), open, i));
                open = -1;
            }
        }
        if (open >= 0) throw new AssertionError(at(open) + ": this block is never closed");
        return blocks;
    }

    List<Block> snippets() {
        return blocks().stream().filter(block -> block.language.equals("java")).toList();
    }

    /** Fails on a text block that belongs to no snippet, since nothing would check it. */
    List<Output> outputs() {
        List<Block> blocks = blocks();
        List<Output> outputs = new ArrayList<>();
        for (int i = 0; i < blocks.size(); i++) {
            Block block = blocks.get(i);
            if (block.language.isEmpty()) {
                throw new AssertionError(at(block.open) + ": name this block's language, such as text, csv or math");
            }
            if (!block.language.equals("text")) continue;
            if (i == 0 || !showsOutputOf(blocks.get(i - 1), block)) {
                throw new AssertionError(at(block.open) + ": a text block must follow the Java block that prints it,"
                        + " with at most one paragraph of " + LONGEST_PARAGRAPH + " lines between them");
            }
            outputs.add(new Output(blocks.get(i - 1), block));
        }
        return outputs;
    }

    private boolean showsOutputOf(Block snippet, Block text) {
        List<String> between = String.join("\n", lines.subList(snippet.close + 1, text.open))
                .strip()
                .lines()
                .toList();
        return snippet.language.equals("java")
                && between.size() <= LONGEST_PARAGRAPH
                && between.stream().noneMatch(line -> line.isBlank() || line.startsWith("#"));
    }

    List<String> content(Block block) {
        return lines.subList(block.open + 1, block.close);
    }

    /** Links and images, without those to the web. */
    List<Link> links() {
        return LINK.matcher(String.join("\n", prose()).replaceAll("`[^`\n]*`", ""))
                .results()
                .map(link -> link.group(1) != null ? link.group(1) : link.group(2))
                .filter(target -> !target.matches("(https?|mailto):.*"))
                .map(target -> target.split("#", 2))
                .map(parts -> new Link(
                        parts[0].isEmpty()
                                ? file
                                : file.resolveSibling(parts[0]).normalize(),
                        parts.length > 1 ? parts[1] : ""))
                .toList();
    }

    /** The anchors that GitHub gives the headings. */
    Set<String> anchors() {
        Set<String> anchors = new HashSet<>();
        for (String line : prose()) {
            Matcher heading = HEADING.matcher(line);
            if (!heading.matches()) continue;
            String name = heading.group(1)
                    .strip()
                    .replaceAll("\\]\\([^)]*\\)", "")
                    .toLowerCase(Locale.ROOT)
                    .replaceAll("[^\\p{L}\\p{M}\\p{Nd} _-]", "")
                    .replace(' ', '-');
            String anchor = name;
            for (int repeat = 1; !anchors.add(anchor); repeat++) anchor = name + "-" + repeat;
        }
        return anchors;
    }

    private List<String> prose() {
        List<String> prose = new ArrayList<>(lines);
        for (Block block : blocks()) {
            for (int i = block.open; i <= block.close; i++) prose.set(i, "");
        }
        return prose;
    }

    /** The file and the number of the line with this index, for a message. */
    String at(int index) {
        return file.getFileName() + ":" + (index + 1);
    }
}
