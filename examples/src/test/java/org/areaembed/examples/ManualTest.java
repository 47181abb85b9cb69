package org.areaembed.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.areaembed.sample.Sample;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Compiles and runs the Java snippets of each page, in order, with JShell's imports and the sample as its files. */
class ManualTest {
    private static final Path ROOT = Path.of(System.getProperty("areaembed.root"));
    private static final Pattern SNIPPET = Pattern.compile("```java\n(.*?)```", Pattern.DOTALL);
    private static final Pattern LINK = Pattern.compile("\\]\\((?!https?:)([^)#]+)");

    @TempDir
    static Path folder;

    static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
            return Stream.concat(Stream.of(ROOT.resolve("README.md")), docs.sorted())
                    .filter(page -> page.toString().endsWith(".md"))
                    .toList();
        }
    }

    @Test
    void everySnippetRuns() throws Exception {
        Sample.create().postCount(20_000).save(folder.resolve("posts.csv.gz"), folder.resolve("areas.geojson"));
        StringBuilder program = new StringBuilder(Files.readString(ROOT.resolve("examples/start.jsh")));
        program.append("class Manual { public static void main(String[] args) throws Exception {\n");
        for (Path page : pages()) {
            program.append("{ System.out.println(\"Running " + page.getFileName() + "\");\n");
            SNIPPET.matcher(Files.readString(page)).results().forEach(snippet -> program.append(snippet.group(1)));
            program.append("}\n");
        }
        Files.writeString(folder.resolve("Manual.java"), program.append("}}"));

        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Dfile.encoding=UTF-8",
                        "-cp",
                        System.getProperty("java.class.path"),
                        "Manual.java")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(java.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(java.waitFor()).as(output).isZero();
        assertThat(folder.resolve("dialects.png")).isNotEmptyFile();
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyLinkLeadsToAFile(Path page) throws IOException {
        assertThat(LINK.matcher(Files.readString(page)).results().map(link -> page.resolveSibling(link.group(1))))
                .allMatch(Files::exists);
    }
}
