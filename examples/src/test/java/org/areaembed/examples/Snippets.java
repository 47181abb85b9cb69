package org.areaembed.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.areaembed.sample.Sample;

/**
 * Runs the Java blocks of a page of the manual in order, with JShell's imports, in a folder that holds only the sample's
 * two files. A text block after a Java block must be what that block prints, where a line of "..." stands for any lines.
 *
 * <p>With {@code -Dareaembed.manual=update} the text blocks are rewritten instead, and each picture that the page both
 * draws and shows is copied into the manual. Checks run in Turkish and Latin-1, and updates in English and UTF-8, so
 * output that depends on the locale or the default charset fails.
 *
 * <p>All pages share one process, whose working directory is emptied before each.
 */
public final class Snippets implements AutoCloseable {
    public static final Path ROOT =
            Path.of(System.getProperty("areaembed.root")).toAbsolutePath().normalize();

    /** These need the optional modules, so they run only with -Pintegrations. */
    public static final List<Path> INTEGRATION_PAGES =
            List.of(ROOT.resolve("docs/guides/scale.md"), ROOT.resolve("docs/reference/bertlef.md"));

    private static final String CLASS_PATH = System.getProperty("java.class.path");
    private static final List<String> SAMPLE_FILES = List.of("posts.csv.gz", "areas.geojson");
    private static final int MINUTES_FOR_A_PAGE = 10;

    private final Path scratch;
    private final boolean updating;
    private final List<String> jvmOptions;
    private final List<Process> started = new ArrayList<>();

    /** Works in the given empty folder. */
    public Snippets(Path scratch, String... jvmOptions) {
        this(scratch, "update".equals(System.getProperty("areaembed.manual")), jvmOptions);
    }

    Snippets(Path scratch, boolean updating, String... jvmOptions) {
        this.scratch = scratch;
        this.updating = updating;
        this.jvmOptions = List.of(jvmOptions);
    }

    /** The working directory, with the files that the last page wrote. */
    public Path folder() {
        return scratch.resolve("work");
    }

    /** Fails with the page's own line numbers, unless it compiles, runs and prints what it shows. */
    public void check(Path file) throws IOException {
        Page page = Page.read(file);
        List<Page.Output> outputs = new ArrayList<>(page.outputs());
        if (page.snippets().isEmpty()) return;
        Path build = Files.createTempDirectory(scratch, "page");
        compile(page, build);
        resetFolder();
        run(page, build);

        List<String> updated = new ArrayList<>(page.lines());
        List<String> differences = new ArrayList<>();
        Collections.reverse(outputs); // From the end, so that a rewritten block moves none that is still to come.
        for (Page.Output output : outputs) {
            Page.Block text = output.text();
            List<String> printed = Files.readAllLines(
                    SnippetRunner.output(build, output.snippet().open()));
            if (matches(page.content(text), printed)) continue;
            differences.add(
                    0,
                    page.at(text.open()) + " shows\n" + String.join("\n", page.content(text))
                            + "\nbut the snippet prints\n" + String.join("\n", printed));
            updated.subList(text.open() + 1, text.close()).clear();
            updated.addAll(text.open() + 1, printed);
        }
        if (updating) {
            if (!differences.isEmpty()) Files.writeString(file, String.join("\n", updated) + "\n");
            copyPictures(page);
        } else if (!differences.isEmpty()) {
            throw new AssertionError(String.join("\n\n", differences)
                    + "\nIf that is right in every locale, run with -Dareaembed.manual=update and reread the page.");
        }
    }

    static boolean matches(List<String> shown, List<String> printed) {
        if (shown.isEmpty()) return printed.isEmpty();
        List<String> rest = shown.subList(1, shown.size());
        if (shown.get(0).strip().equals("...")) {
            return IntStream.rangeClosed(0, printed.size())
                    .anyMatch(skipped -> matches(rest, printed.subList(skipped, printed.size())));
        }
        return !printed.isEmpty()
                && shown.get(0).equals(printed.get(0))
                && matches(rest, printed.subList(1, printed.size()));
    }

    /** Each line of code keeps the number that it has on the page. */
    private static void compile(Page page, Path build) throws IOException {
        List<String> imports = new ArrayList<>(Files.readAllLines(ROOT.resolve("examples/start.jsh")));
        List<String> code = new ArrayList<>(Collections.nCopies(page.lines().size(), ""));
        for (Page.Block snippet : page.snippets()) {
            code.set(snippet.open(), SnippetRunner.class.getName() + ".begin($build, " + snippet.open() + ");");
            for (int i = snippet.open() + 1; i < snippet.close(); i++) {
                String line = page.lines().get(i);
                if (line.startsWith("import ")) imports.add(line);
                else code.set(i, line);
            }
        }
        String header = imports.stream()
                .filter(line -> line.startsWith("import "))
                .map(line -> line.replaceFirst("//.*", ""))
                .collect(joining());
        Path source = Files.writeString(
                build.resolve("Manual.java"),
                header + "public class Manual { public static void run(String $build) throws Exception {"
                        + String.join("\n", code) + "\n}}");
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        String[] arguments = {"-proc:none", "-encoding", "UTF-8", "-cp", CLASS_PATH, source.toString()};
        if (ToolProvider.getSystemJavaCompiler().run(null, errors, errors, arguments) != 0) {
            throw new AssertionError(errors.toString(UTF_8)
                    .replace(source.toString(), page.file().getFileName().toString()));
        }
    }

    private void resetFolder() throws IOException {
        if (!Files.exists(folder())) {
            Sample.create()
                    .postCount(20_000)
                    .save(scratch.resolve(SAMPLE_FILES.get(0)), scratch.resolve(SAMPLE_FILES.get(1)));
            Files.createDirectory(folder());
        }
        try (Stream<Path> files = Files.walk(folder())) {
            for (Path file : files.skip(1).sorted(Comparator.reverseOrder()).toList()) Files.delete(file);
        }
        for (String name : SAMPLE_FILES) Files.copy(scratch.resolve(name), folder().resolve(name));
    }

    private void run(Page page, Path build) throws IOException {
        Process runner = runner();
        CompletableFuture<Void> deadline = CompletableFuture.runAsync(
                runner::destroyForcibly, CompletableFuture.delayedExecutor(MINUTES_FOR_A_PAGE, TimeUnit.MINUTES));
        runner.getOutputStream().write((build + "\n").getBytes(UTF_8));
        runner.getOutputStream().flush();
        BufferedReader replies = runner.inputReader(UTF_8);
        StringBuilder log = new StringBuilder();
        String line = replies.readLine();
        for (; line != null && !line.endsWith(SnippetRunner.DONE); line = replies.readLine()) {
            log.append(line).append('\n');
        }
        deadline.cancel(false);
        if (line == null) runner.destroyForcibly().onExit().join();
        assertThat(line)
                .withFailMessage("The process ended, or took over %d minutes:%n%s", MINUTES_FOR_A_PAGE, log)
                .isNotNull();
        Path failure = build.resolve(SnippetRunner.FAILURE);
        if (Files.exists(failure)) {
            throw new AssertionError(Files.readString(failure)
                    .replace("Manual.java", page.file().getFileName().toString()));
        }
    }

    private Process runner() throws IOException {
        started.removeIf(process -> !process.isAlive());
        if (started.isEmpty()) {
            List<String> command = new ArrayList<>(List.of(
                    Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                    "-Djava.awt.headless=true",
                    "-Duser.language=" + (updating ? "en" : "tr"),
                    "-Duser.country=" + (updating ? "US" : "TR"),
                    "-Dfile.encoding=" + (updating ? "UTF-8" : "ISO-8859-1")));
            command.addAll(jvmOptions);
            command.addAll(List.of("-cp", CLASS_PATH, SnippetRunner.class.getName()));
            started.add(new ProcessBuilder(command)
                    .directory(folder().toFile())
                    .redirectErrorStream(true)
                    .start());
        }
        return started.get(0);
    }

    private void copyPictures(Page page) throws IOException {
        for (Page.Link link : page.links()) {
            Path drawn = folder().resolve(link.file().getFileName().toString());
            if (drawn.toString().matches(".*\\.(png|svg)") && Files.exists(drawn)) {
                Files.copy(drawn, link.file(), REPLACE_EXISTING);
            }
        }
    }

    @Override
    public void close() {
        started.forEach(process -> process.destroyForcibly().onExit().join());
    }
}
