package org.areaembed.internal;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import java.io.BufferedReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.areaembed.AreaEmbedException;

/** Opens users' text files, and words what goes wrong with them. */
public final class InputFile {
    private InputFile() {}

    /** Fails at once for a file that a later, lazy read could not open. */
    public static void requireReadable(Path file) {
        if (!Files.exists(file)) {
            throw failure(file, new NoSuchFileException(file.toString()));
        }
        if (Files.isDirectory(file)) {
            throw new AreaEmbedException("Cannot read " + file + ": it is a folder.");
        }
    }

    public static boolean isPacked(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".gz");
    }

    /** Unpacks a file named {@code .gz}. A byte-order mark overrides the charset; malformed bytes are an error. */
    public static BufferedReader open(Path file, Charset charset) throws IOException {
        InputStream raw = Files.newInputStream(file);
        try {

            BOMInputStream bytes = BOMInputStream.builder()
                    .setInputStream(isPacked(file) ? new GZIPInputStream(raw, 1 << 16) : raw)
                    .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                    .get();
            Charset actual = bytes.hasBOM() ? Charset.forName(bytes.getBOMCharsetName()) : charset;
            return new BufferedReader(new InputStreamReader(bytes, actual.newDecoder()), 1 << 16);
        } catch (IOException e) {
            raw.close();
            throw e;
        }
    }

    public static AreaEmbedException failure(Path file, IOException cause) {
        Workers.stopIfInterrupted();
        return new AreaEmbedException("Cannot read " + file + ": " + explain(file, cause), cause);
    }

    public static AreaEmbedException malformedJson(Path file, String format, JsonProcessingException cause) {
        JsonLocation where = cause.getLocation();
        return new AreaEmbedException(
                "Cannot read " + file + " as " + format + ": "
                        + (cause instanceof JsonEOFException ? "it ends too early" : cause.getOriginalMessage())
                        + (where == null
                                ? "."
                                : " (line " + where.getLineNr() + ", column " + where.getColumnNr() + ")."),
                cause);
    }

    private static String explain(Path file, IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return "there is no such file" + (file.isAbsolute() ? "." : " (looked for " + file.toAbsolutePath() + ").");
        }
        if (cause instanceof AccessDeniedException) {
            return "permission is denied.";
        }
        if (cause instanceof CharacterCodingException) {
            return "it is not UTF-8 text. Save it as UTF-8; a packed file must be gzip, with a name that ends in .gz.";
        }
        if (cause instanceof EOFException) {
            return "it ends too early, so it was cut short.";
        }
        if (cause instanceof ZipException) {
            return "it is not a whole gzip file (" + cause.getMessage() + ").";
        }
        return String.valueOf(cause.getMessage());
    }
}
