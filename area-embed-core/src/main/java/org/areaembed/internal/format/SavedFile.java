package org.areaembed.internal.format;

import static java.util.Objects.requireNonNull;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import java.util.zip.CheckedOutputStream;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.io.FileType;
import org.areaembed.internal.io.InputFile;
import org.areaembed.internal.io.OutputFile;

/** The envelope of everything the library saves: magic, format version, kind, content and a CRC-32C. */
public final class SavedFile {
    /** What a file holds. Each kind has its own format version, and every earlier one is still read. */
    public enum Kind {
        CORPUS("corpus", 3),
        VECTORS("set of vectors", 2),
        TOPIC_MODEL("topic model", 3),
        MORFESSOR_MODEL("Morfessor model", 1),
        DEMOGRAPHIC_MODEL("demographic model", 3);

        private final String noun;
        private final int version;

        Kind(String noun, int version) {
            this.noun = noun;
            this.version = version;
        }
    }

    private static final byte[] MAGIC = "AREAEMBD".getBytes(StandardCharsets.US_ASCII);

    private SavedFile() {}

    public static void write(Path file, Kind kind, Consumer<BinaryWriter> content) {
        OutputFile.replace(file, FileType.SAVED, stream -> {
            CheckedOutputStream checked = new CheckedOutputStream(stream, new CRC32C());
            checked.write(MAGIC);
            BinaryWriter out = new BinaryWriter(checked);
            out.putInt(kind.version);
            out.putString(kind.noun);
            content.accept(out);
            out.flush();
            out.putInt((int) checked.getChecksum().getValue());
            out.flush();
        });
    }

    /** {@code content} also gets the format version. */
    public static <T> T read(Path file, Kind kind, BiFunction<BinaryReader, Integer, T> content) {
        // One channel for both passes, so that a save by another program cannot swap the file between them.
        try (FileChannel channel = FileChannel.open(file)) {
            long length = channel.size() - MAGIC.length - Integer.BYTES;
            verify(file, new BufferedInputStream(Channels.newInputStream(channel), 1 << 16), length);
            BinaryReader in = new BinaryReader(
                    new BufferedInputStream(Channels.newInputStream(channel.position(MAGIC.length)), 1 << 16), length);
            int version = in.getInt();
            String found = in.getString();
            if (!found.equals(kind.noun)) {
                throw new AreaEmbedException(file + " holds a saved " + found + ", not a saved " + kind.noun + ".");
            }
            BinaryReader.require(version >= 1, "it has no format version");
            if (version > kind.version) {
                throw new AreaEmbedException(file + " has format version " + version + ", and this release reads a "
                        + kind.noun + " up to version " + kind.version + ". Open it with a newer area-embed.");
            }
            T result = content.apply(in, version);
            BinaryReader.require(in.atEnd(), "bytes follow its content");
            return result;
        } catch (IllegalArgumentException e) {
            throw new AreaEmbedException(file + " is damaged: " + e.getMessage(), e);
        } catch (UncheckedIOException e) {
            throw InputFile.failure(file, requireNonNull(e.getCause()));
        } catch (IOException e) {
            throw InputFile.failure(file, e);
        }
    }

    private static void verify(Path file, InputStream stream, long length) throws IOException {
        CheckedInputStream checked = new CheckedInputStream(stream, new CRC32C());
        if (!Arrays.equals(checked.readNBytes(MAGIC.length), MAGIC)) {
            throw new AreaEmbedException(file + " was not saved by area-embed, or its start is damaged.");
        }
        BinaryReader.require(length >= 0, "it was cut short.");
        checked.skipNBytes(length);
        BinaryReader.require(
                (int) checked.getChecksum().getValue() == new DataInputStream(stream).readInt(),
                "its checksum does not match, so it was changed or cut short after it was saved.");
    }
}
