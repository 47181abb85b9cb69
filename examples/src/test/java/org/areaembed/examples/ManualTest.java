package org.areaembed.examples;

import static org.areaembed.examples.Snippets.ROOT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/**
 * Checks each page's {@link Snippets} and links. {@code -Dareaembed.page=maps,tutorial} checks only those pages, slow
 * or not, and {@code -Dareaembed.manual=update} rewrites the output and the pictures that they show.
 */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class) // An update draws the pictures before their links are checked.
class ManualTest {
    private static final Path README = ROOT.resolve("README.md");

    private static final String CHOSEN = System.getProperty("areaembed.page", "");

    @Order(1)
    @TestFactory
    Stream<DynamicTest> theReadmeOrTheChosenPagesPrintWhatTheyShow(@TempDir Path scratch) throws IOException {
        return run(chosen().stream().filter(page -> !CHOSEN.isEmpty() || page.equals(README)), scratch);
    }

    @Tag("slow")
    @Order(1)
    @TestFactory
    Stream<DynamicTest> theOtherPagesPrintWhatTheyShow(@TempDir Path scratch) throws IOException {
        return run(pages().stream().filter(page -> CHOSEN.isEmpty() && !page.equals(README)), scratch);
    }

    @TestFactory
    Stream<DynamicTest> everyLinkAndImageLeadsSomewhere() throws IOException {
        Stream<Path> others = Stream.of(ROOT.resolve("CONTRIBUTING.md"), ROOT.resolve("CHANGELOG.md"))
                .filter(page -> CHOSEN.isEmpty() && Files.exists(page));
        return Stream.concat(chosen().stream(), others)
                .map(page -> dynamicTest(
                        "links of " + name(page),
                        () -> assertThat(Page.read(page).links().stream()
                                        .filter(ManualTest::isBroken)
                                        .map(link -> name(link.file()) + "#" + link.anchor()))
                                .as("broken links of " + name(page))
                                .isEmpty()));
    }

    @Test
    void everyPageCanBeReachedFromTheReadme() throws IOException {
        List<Path> reached = new ArrayList<>(List.of(README));
        for (int i = 0; i < reached.size(); i++) {
            for (Page.Link link : Page.read(reached.get(i)).links()) {
                Path file = link.file();
                if (isMarkdown(file) && Files.exists(file) && !reached.contains(file)) reached.add(file);
            }
        }
        assertThat(chosen().stream().filter(page -> !reached.contains(page)).map(ManualTest::name))
                .as("pages to which no link leads")
                .isEmpty();
    }

    private static Stream<DynamicTest> run(Stream<Path> pages, Path scratch) {
        Snippets snippets = new Snippets(scratch);
        return pages.filter(page -> !Snippets.INTEGRATION_PAGES.contains(page))
                .map(page -> dynamicTest(name(page), () -> snippets.check(page)))
                .onClose(snippets::close);
    }

    private static boolean isBroken(Page.Link link) {
        if (!Files.exists(link.file())) return true;
        return !link.anchor().isEmpty()
                && isMarkdown(link.file())
                && !Page.read(link.file()).anchors().contains(link.anchor());
    }

    private static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.walk(ROOT.resolve("docs"))) {
            return Stream.concat(
                            Stream.of(README),
                            docs.filter(ManualTest::isMarkdown).sorted())
                    .toList();
        }
    }

    private static List<Path> chosen() throws IOException {
        if (CHOSEN.isEmpty()) return pages();
        List<Path> chosen = new ArrayList<>();
        for (String name : CHOSEN.split(",", -1)) {
            String file = name.endsWith(".md") ? name : name + ".md";
            List<Path> found =
                    pages().stream().filter(page -> page.endsWith(file)).toList();
            assertThat(found).as("pages called " + file).isNotEmpty();
            chosen.addAll(found);
        }
        return chosen;
    }

    private static boolean isMarkdown(Path file) {
        return file.toString().endsWith(".md");
    }

    private static String name(Path file) {
        return ROOT.relativize(file).toString();
    }
}
