package org.areaembed.internal.formats;

import com.github.luben.zstd.Zstd;
import io.airlift.compress.lz4.Lz4Decompressor;
import io.airlift.compress.lz4.Lz4HadoopStreams;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.zip.GZIPInputStream;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.format.CompressionCodec;
import org.areaembed.internal.io.Refusal;
import org.brotli.dec.BrotliInputStream;
import org.xerial.snappy.Snappy;
import org.xerial.snappy.SnappyError;

/** Decompresses a page of Parquet to the size that it states, and no further. */
final class PageCodecs {
    private PageCodecs() {}

    static BytesInput decompress(CompressionCodec codec, ByteBuffer stored, byte[] page, int size) throws IOException {
        if (size == 0) {
            return BytesInput.empty();
        }
        byte[] body = stored.array();
        int start = stored.arrayOffset() + stored.position();
        int length = stored.remaining();
        InputStream packed = new ByteArrayInputStream(body, start, length);
        long written = switch (codec) {
            case UNCOMPRESSED -> fill(page, size, packed);
            case SNAPPY -> unsnap(body, start, length, page, size);
            case ZSTD -> {
                ZstandardFormat.loadNativeCode();
                yield Zstd.decompressByteArray(page, 0, size, body, start, length);
            }
            case GZIP -> fill(page, size, new GZIPInputStream(packed));
            case BROTLI -> fill(page, size, new BrotliInputStream(packed));
            case LZ4, LZ4_RAW ->
                codec == CompressionCodec.LZ4 && hasHadoopFrames(stored.duplicate(), size)
                        ? fill(page, size, new Lz4HadoopStreams().createInputStream(packed))
                        : new Lz4Decompressor().decompress(body, start, length, page, 0, size);
            default ->
                throw new Refusal("it is a Parquet file that is compressed with " + codec + ". Write it with Snappy.");
        };
        ParquetFile.require(written == size);
        return BytesInput.from(page, 0, size);
    }

    /** Most files have Snappy, and its native code is several times faster than Java's. */
    private static int unsnap(byte[] body, int start, int length, byte[] page, int size) throws IOException {
        try {
            // The native code writes as many bytes as the data states.
            ParquetFile.require(length > 0 && Snappy.uncompressedLength(body, start, length) == size);
            return Snappy.uncompress(body, start, length, page, 0);
        } catch (LinkageError | SnappyError e) {
            throw ZstandardFormat.withoutNativeCode("Snappy");
        }
    }

    /** Spark puts two lengths before LZ4's blocks, and fastparquet does not, under the same name. */
    private static boolean hasHadoopFrames(ByteBuffer body, int size) {
        return body.remaining() > 2 * Integer.BYTES
                && Integer.toUnsignedLong(body.getInt()) <= size
                && Integer.toUnsignedLong(body.getInt()) <= body.remaining();
    }

    /** The number of bytes there are, or -1 if there are too many. */
    private static int fill(byte[] page, int size, InputStream decoded) throws IOException {
        try (decoded) {
            int written = decoded.readNBytes(page, 0, size);
            return decoded.read() < 0 ? written : -1;
        }
    }
}
