package org.areaembed.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.areaembed.sample.Sample;

/** Compiles and runs the Java snippets of pages of the manual, in order, with JShell's imports and the sample as their files. */
public final class Snippets {
    public static final Path ROOT = Path.of(System.getProperty("areaembed.root"));

    /** These need the optional modules, so they run only with -Pintegrations. */
    public static final List<Path> INTEGRATION_PAGES =
            List.of(ROOT.resolve("docs/guides/scale.md"), ROOT.resolve("docs/reference/bertlef.md"));

    private static final Pattern SNIPPET = Pattern.compile("```java\n(.*?)```", Pattern.DOTALL);

    private Snippets() {}

    /** Fails with the program's output, unless it ends well. */
    public static void run(List<Path> pages, Path folder, String... jvmOptions)
            throws IOException, InterruptedException {
        Sample.create().postCount(20_000).save(folder.resolve("posts.csv.gz"), folder.resolve("areas.geojson"));
        StringBuilder imports = new StringBuilder(Files.readString(ROOT.resolve("examples/start.jsh")));
        StringBuilder program =
                new StringBuilder("class Manual { public static void main(String[] args) throws Exception {\n");
        // As in a compiled program. Spark looks there for the classes of lambdas.
        program.append("Thread.currentThread().setContextClassLoader(Manual.class.getClassLoader());\n");
        for (Path page : pages) {
            program.append("{ System.out.println(\"Running " + page.getFileName() + "\");\n");
            SNIPPET.matcher(Files.readString(page))
                    .results()
                    .flatMap(snippet -> snippet.group(1).lines())
                    .forEach(line -> (line.startsWith("import ") ? imports : program)
                            .append(line)
                            .append('\n'));
            program.append("}\n");
        }
        Files.writeString(folder.resolve("Manual.java"), imports.append(program).append("}}"));

        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-Dfile.encoding=UTF-8"));
        command.addAll(List.of(jvmOptions));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), "Manual.java"));
        Process java = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(java.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(java.waitFor()).as(output).isZero();
    }
}
