package org.areaembed.internal.io;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import java.io.BufferedReader;
import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.zip.ZipException;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOFunction;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.threads.Workers;
import org.jspecify.annotations.Nullable;

/** Opens users' text files, and words what goes wrong with them. */
public final class InputFile {
    private InputFile() {}

    /** Fails at once for a file that a later, lazy read could not open. */
    public static void requireReadable(Path file) {
        if (!Files.exists(storedFile(Workbook.withoutSheet(file)))) {
            throw failure(file, new NoSuchFileException(file.toString()));
        }
        if (Files.isDirectory(file)) {
            throw unreadable(file, "it is a folder.");
        }
    }

    /** The bytes of a file as they are stored, also where the path leads into an archive or goes on to a sheet. */
    public static InputStream bytes(Path path) throws IOException {
        Path file = Workbook.withoutSheet(path);
        Path stored = storedFile(file);
        return stored.equals(file) ? SeekableInput.of(file) : Archives.open(stored, file.toString());
    }

    /** The archive that a path leads into, or else the path itself. */
    private static Path storedFile(Path file) {
        for (Path above = file.getParent(); above != null && !Files.isDirectory(above); above = above.getParent()) {
            if (Files.isRegularFile(above) && Archives.isArchive(above.toString())) {
                return above;
            }
        }
        return file;
    }

    /** The text of a file, or of the only file in an archive. See {@link Content#text}. */
    public static BufferedReader open(Path file, Charset charset) throws IOException {
        return textOf(Content.open(file), charset);
    }

    public static BufferedReader open(String name, InputStream raw, Charset charset) throws IOException {
        return textOf(Content.of(name, raw), charset);
    }

    private static BufferedReader textOf(Content content, Charset charset) throws IOException {
        try {
            return content.text(charset);
        } catch (IOException e) {
            content.close();
            throw e;
        }
    }

    /** The first so many characters, which are left to be read again. */
    public static String peek(BufferedReader reader, int chars) throws IOException {
        char[] start = new char[chars];
        reader.mark(chars + 1);
        String text = new String(start, 0, IOUtils.read(reader, start));
        reader.reset();
        return text;
    }

    /** {@code remedy} is the call that takes a charset. */
    public static AreaEmbedException wrongEncoding(String file, Charset charset, String remedy, IOException cause) {
        return new AreaEmbedException(
                "Cannot read " + file + ": it is not " + charset + " text. Save it as UTF-8, or name its encoding in "
                        + remedy
                        + "; Excel's usual one is Charset.forName(\"windows-1252\").",
                cause);
    }

    public static AreaEmbedException failure(Object file, IOException cause) {
        Workers.stopIfInterrupted();
        return new AreaEmbedException("Cannot read " + file + ": " + explain(file.toString(), cause), cause);
    }

    /** The parser's exception quotes its input, so neither its message nor the exception itself is passed on. */
    public static AreaEmbedException malformedJson(String file, String format, JsonProcessingException fault) {
        return malformedJson(file, format, fault, fault.getLocation());
    }

    /** The same with the parser's own position, since the exception for a limit has none. */
    public static AreaEmbedException malformedJson(
            String file, String format, JsonProcessingException fault, @Nullable JsonLocation where) {
        return new AreaEmbedException("Cannot read " + file + " as " + format + ": " + explainJson(fault)
                + (where == null ? "." : " (line " + where.getLineNr() + ", column " + where.getColumnNr() + ")."));
    }

    private static String explainJson(JsonProcessingException fault) {
        String message = String.valueOf(fault.getOriginalMessage());
        if (fault instanceof JsonFault) {
            return message;
        }
        if (fault instanceof JsonEOFException || message.startsWith("Unexpected end-of-input")) {
            return "it ends too early";
        }
        if (fault instanceof StreamConstraintsException) {
            return "it is nested too deep, or has an overlong text, name or number";
        }
        // Jackson has one type for all of these. If its wording changes, they get the general sentence below.
        if (message.startsWith("Unrecognized token") || message.startsWith("Non-standard token")) {
            return "a word stands outside quotes";
        }
        if (message.startsWith("Unrecognized character escape")) {
            return "a backslash in a text is not doubled";
        }
        return fault instanceof JsonParseException
                ? "a character is out of place, such as a comma, a bracket or an unescaped quote"
                : "a value is not of the kind that belongs there";
    }

    private static String explain(String file, IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return "there is no such file"
                    + (new File(file).isAbsolute() ? "." : " (looked for " + new File(file).getAbsolutePath() + ").");
        }
        if (cause instanceof AccessDeniedException) {
            return "permission is denied.";
        }
        if (cause instanceof CharacterCodingException) {
            return "it is not UTF-8 text. Save it as UTF-8.";
        }
        if (cause instanceof EOFException) {
            return "it ends too early, so it was cut short.";
        }
        if (cause instanceof ZipException) {
            return "it is damaged or was cut short (" + cause.getMessage() + ").";
        }
        return String.valueOf(cause.getMessage());
    }

    /** Reads a file of UTF-8 text, and explains whatever goes wrong with it or with JSON in it. */
    public static <T> T read(Path file, IOFunction<BufferedReader, T> use) {
        requireReadable(file);
        try (BufferedReader text = open(file, StandardCharsets.UTF_8)) {
            return use.apply(text);
        } catch (JsonProcessingException e) {
            throw malformedJson(file.toString(), "JSON", e);
        } catch (IOException e) {
            throw failure(file, e);
        }
    }

    public static AreaEmbedException unreadable(Object file, String why) {
        return new AreaEmbedException("Cannot read " + file + ": " + why);
    }
}
