package org.areaembed.internal.io;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import java.util.zip.ZipException;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.tukaani.xz.MemoryLimitException;
import org.tukaani.xz.XZInputStream;

/** Undoes gzip, bzip2, xz and Zstandard, by the ends of files' names. */
final class Compression {
    static final int BUFFER = 1 << 16;

    /** Room for the 64 MB dictionary of xz -9 in a heap of 256 MB. */
    private static final long MOST_XZ_BYTES = Refusal.heapShare(3);

    private Compression() {}

    /** The content itself, unless its name says that it is compressed. */
    static InputStream undo(String name, InputStream content) throws IOException {
        FileKind named = kindNamed(name);
        if (named == FileKind.TEXT) {
            return content;
        }
        BufferedInputStream bytes = new BufferedInputStream(content, BUFFER);
        String start = FileKind.startOf(bytes);
        FileKind found = FileKind.of(start);
        if (found != named) {
            if (found == FileKind.TEXT && start.length() < 10) {
                throw new EOFException();
            }
            throw new Refusal("its name says that it is " + named.noun() + ", but it is "
                    + (found == FileKind.TEXT ? "not, or is damaged" : found.noun()) + ". Correct the name's ending.");
        }
        return decoder(named, bytes);
    }

    static InputStream decoder(FileKind kind, InputStream bytes) throws IOException {
        try {
            return reportingDamage(
                    switch (kind) {
                        case GZIP ->
                            GzipCompressorInputStream.builder()
                                    .setInputStream(bytes)
                                    .setDecompressConcatenated(true)
                                    .get();
                        case BZIP2 -> new BZip2CompressorInputStream(bytes, true);
                        case XZ -> new XZInputStream(bytes, (int) Math.min(Integer.MAX_VALUE, MOST_XZ_BYTES >> 10));
                        case ZSTANDARD ->
                            OptionalModule.load(ZstandardOpener.class, kind).decompress(bytes);
                        default -> throw kind.refusal();
                    });
        } catch (IOException e) {
            throw asDamage(e);
        }
    }

    /** The decoders throw a plain IOException for data that is damaged or cut short. */
    static InputStream reportingDamage(InputStream decoded) {
        return new ProxyInputStream(decoded) {
            @Override
            protected void handleIOException(IOException e) throws IOException {
                throw asDamage(e);
            }
        };
    }

    private static IOException asDamage(IOException e) {
        if (e instanceof MemoryLimitException) {
            return Refusal.beyondHeap("undoing its xz compression takes", MOST_XZ_BYTES);
        }
        return e instanceof EOFException || e instanceof Refusal ? e : new ZipException(e.getMessage());
    }

    private static FileKind kindNamed(String name) {
        String ending = name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        return switch (name.contains(".") ? ending : "") {
            case "gz", "tgz" -> FileKind.GZIP;
            case "bz2", "tbz", "tbz2" -> FileKind.BZIP2;
            case "xz", "txz" -> FileKind.XZ;
            case "zst", "zstd", "tzst" -> FileKind.ZSTANDARD;
            default -> FileKind.TEXT;
        };
    }
}
