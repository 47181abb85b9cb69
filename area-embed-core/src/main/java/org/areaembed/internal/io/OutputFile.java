package org.areaembed.internal.io;

import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.io.function.IOConsumer;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.threads.Workers;

/** Replaces a file in one step, so that a failed write leaves the earlier file whole. */
public final class OutputFile {

    private OutputFile() {}

    /** Writes text in UTF-8. */
    public static void replaceLines(Path file, FileType type, IOConsumer<Writer> content) {
        replace(file, type, out -> {
            Writer text = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
            content.accept(text);
            text.flush();
        });
    }

    /** Refuses a name that would lie about the content, and compresses text if the name ends in .gz. */
    public static void replace(Path file, FileType type, IOConsumer<OutputStream> content) {
        type.requireHonestName(file);
        if (Files.isDirectory(file)) {
            throw new AreaEmbedException("Cannot write " + file + ": it is a folder.");
        }
        try {
            // Follows a link, which a rename would otherwise replace.
            Path target = Files.exists(file) ? file.toRealPath() : file;
            Path draft = target.resolveSibling(".area-embed-" + UUID.randomUUID() + ".tmp");
            try {
                write(draft, target, type.isCompressed(file) ? compressed(content) : content);
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (UncheckedIOException e) {
            throw failure(file, requireNonNull(e.getCause()));
        } catch (IOException e) {
            throw failure(file, e);
        }
    }

    private static IOConsumer<OutputStream> compressed(IOConsumer<OutputStream> content) {
        return out -> {
            GZIPOutputStream gzip = new GZIPOutputStream(out, 1 << 16);
            content.accept(gzip);
            gzip.finish();
        };
    }

    private static void write(Path draft, Path target, IOConsumer<OutputStream> content) throws IOException {
        try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            PosixFileAttributeView permissions = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
            if (permissions != null && Files.exists(target)) {
                permissions.setPermissions(Files.getPosixFilePermissions(target));
            }
            OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
            content.accept(out);
            out.flush();
            channel.force(true);
        }
    }

    private static AreaEmbedException failure(Path file, IOException cause) {
        Workers.stopIfInterrupted();
        String why = cause instanceof NoSuchFileException
                ? "its folder does not exist."
                : cause instanceof AccessDeniedException ? "permission is denied." : cause.getMessage();
        return new AreaEmbedException("Cannot write " + file + ": " + why, cause);
    }
}
