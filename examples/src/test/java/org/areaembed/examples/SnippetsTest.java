package org.areaembed.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The manual's checks must be able to fail. */
class SnippetsTest {
    @TempDir
    Path folder;

    @Test
    void onlyDotsStandForLinesLeftOut() {
        List<String> printed = List.of("a", "b", "c");
        assertThat(Snippets.matches(List.of("a", "...", "c"), printed)).isTrue();
        assertThat(Snippets.matches(List.of("...", "b", "..."), printed)).isTrue();
        assertThat(Snippets.matches(List.of("...", "b"), printed)).isFalse();
        assertThat(Snippets.matches(List.of("a", "b"), printed)).isFalse();
        assertThat(Snippets.matches(List.of("a", "b ", "c"), printed)).isFalse();
    }

    @Test
    void aTextBlockMustBelongToASnippet() throws IOException {
        Page page = Page.read(page("```java\n```\n\n## Next\n\n```text\n1\n```\n"));
        assertThatThrownBy(page::outputs).hasMessageContaining("page.md:6");
    }

    @Test
    void findsLinksAndAnchorsOutsideCode() throws IOException {
        Path file = page("# Moran's I\n## Gi*\n## Gi*\n```sh\n# no [a](b)\n```\n[c](#gi) <img src=\"d.png\">\n");
        assertThat(Page.read(file).anchors()).containsExactlyInAnyOrder("morans-i", "gi", "gi-1");
        assertThat(Page.read(file).links())
                .containsExactly(new Page.Link(file, "gi"), new Page.Link(folder.resolve("d.png"), ""));
    }

    @Tag("slow")
    @Test
    void aFailingPageNamesItsLineAndSparesTheNext() throws IOException {
        try (Snippets snippets = new Snippets(folder, false)) {
            assertThatThrownBy(() -> snippets.check(page("```java\nint a = b;\n```\n")))
                    .hasMessageContaining("page.md:2");
            assertThatThrownBy(() -> snippets.check(page("```java\nSystem.exit(0);\n```\n")))
                    .hasMessageContaining("The process ended");
            assertThatThrownBy(() -> snippets.check(
                            page("```java\nFiles.createFile(Path.of(\"a\"));\nList.of().get(0);\n```\n")))
                    .hasMessageContaining("page.md:3");
            assertThatThrownBy(() -> snippets.check(page("```java\nSystem.out.println(1);\n```\n```text\n2\n```\n")))
                    .hasMessageContaining("page.md:4 shows");
            assertThat(snippets.folder().resolve("a")).doesNotExist();
        }
    }

    @Tag("slow")
    @Test
    void anUpdateFillsBlocksAndKeepsDotsThatMatch() throws IOException {
        String snippet = "```java\nSystem.out.println(\"ä\\nb\");\n```\n```text\n";
        Path file = page(snippet + "```\n" + snippet + "...\nb\n```\n");
        try (Snippets snippets = new Snippets(folder, true)) {
            snippets.check(file);
        }
        assertThat(Files.readString(file)).isEqualTo(snippet + "ä\nb\n```\n" + snippet + "...\nb\n```\n");
    }

    private Path page(String text) throws IOException {
        return Files.writeString(folder.resolve("page.md"), text);
    }
}
