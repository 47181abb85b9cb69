package org.areaembed.examples;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The process in which {@link Snippets} runs pages. It is a process of its own because Java cannot change its working
 * directory. It reads the folder of one compiled page on each line, and leaves that page's output there.
 */
public final class SnippetRunner {
    static final String DONE = "The page has ended.";
    static final String FAILURE = "failure.txt";

    private SnippetRunner() {}

    public static void main(String[] args) throws IOException {
        PrintStream replies = System.out;
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String line = requests.readLine(); line != null; line = requests.readLine()) {
            run(Path.of(line));
            replies.println(DONE);
            replies.flush();
        }
        System.exit(0); // A page may have left threads behind.
    }

    /** Each snippet calls this first. What it prints then goes to a file of its own. */
    public static void begin(String folder, int snippet) throws IOException {
        if (System.out instanceof Capture previous) previous.close();
        System.setOut(new Capture(output(Path.of(folder), snippet)));
    }

    static Path output(Path folder, int snippet) {
        return folder.resolve(snippet + ".out");
    }

    private static void run(Path folder) throws IOException {
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            // As in a compiled program. Spark looks there for the classes of lambdas.
            Thread.currentThread().setContextClassLoader(loader);
            loader.loadClass("Manual").getMethod("run", String.class).invoke(null, folder.toString());
        } catch (ReflectiveOperationException e) {
            try (PrintStream failure = new PrintStream(Files.newOutputStream(folder.resolve(FAILURE)), true, UTF_8)) {
                (e instanceof InvocationTargetException thrown ? thrown.getTargetException() : e)
                        .printStackTrace(failure);
            }
        }
        System.out.flush();
    }

    private static final class Capture extends PrintStream {
        Capture(Path file) throws IOException {
            super(Files.newOutputStream(file), true, UTF_8);
        }
    }
}
