package org.areaembed.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles the examples in the Javadoc of some modules, with JShell's imports and a few variables that any example may use. */
public abstract class JavadocExamples {
    private static final Pattern EXAMPLE = Pattern.compile("<pre>\\{@code\n(.*?)}</pre>", Pattern.DOTALL);
    private static final Pattern ENTRY_POINT = Pattern.compile(
            "\n    public static \\w+ (create|binomial)\\(|\npublic final class \\w+ extends Computation|\n@FunctionalInterface\npublic");
    private static final String VARIABLES =
            "Sample sample; Areas areas; Posts posts; Corpus corpus; AreaVectors vectors; Variants pairs; Path file;";

    /** The folders of the modules. */
    protected abstract List<String> modules();

    /** The imports that the examples need beyond JShell's. */
    protected abstract String imports();

    @Test
    void everyEntryPointHasAnExample() throws IOException {
        assertThat(sources().entrySet())
                .filteredOn(source -> ENTRY_POINT.matcher(source.getValue()).find())
                .isNotEmpty()
                .filteredOn(source -> !EXAMPLE.matcher(source.getValue()).find())
                .extracting(Map.Entry::getKey)
                .isEmpty();
    }

    @Test
    void everyExampleCompiles(@TempDir Path folder) throws IOException {
        String header = imports()
                + Files.readString(Snippets.ROOT.resolve("examples/start.jsh")).replaceAll("(?m)^(?!import ).*", "");
        List<String> arguments = new ArrayList<>(
                List.of("-proc:none", "-encoding", "UTF-8", "-cp", System.getProperty("java.class.path")));
        for (Map.Entry<String, String> source : sources().entrySet()) {
            String methods = EXAMPLE.matcher(source.getValue())
                    .results()
                    .map(example -> "void at" + example.start() + "() throws Exception {\n"
                            + example.group(1).replaceAll("(?m)^ *\\*", "") + "}\n")
                    .collect(Collectors.joining());
            String name = "In" + source.getKey();
            if (!methods.isEmpty()) {
                arguments.add(Files.writeString(
                                folder.resolve(name + ".java"),
                                header + "class " + name + " {" + VARIABLES + methods + "}")
                        .toString());
            }
        }
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler().run(null, errors, errors, arguments.toArray(String[]::new));
        assertThat(status).as(errors.toString(UTF_8)).isZero();
    }

    private Map<String, String> sources() throws IOException {
        Map<String, String> sources = new TreeMap<>();
        for (String module : modules()) {
            try (Stream<Path> files = Files.walk(Snippets.ROOT.resolve(module).resolve("src/main/java"))) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    sources.merge(
                            file.getFileName().toString().replaceAll("\\.java|-", ""),
                            Files.readString(file),
                            String::concat);
                }
            }
        }
        return sources;
    }
}
