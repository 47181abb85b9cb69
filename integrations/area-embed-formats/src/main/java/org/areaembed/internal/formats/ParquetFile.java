package org.areaembed.internal.formats;

import static java.util.Objects.requireNonNull;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.EndianUtils;
import org.apache.commons.io.IOUtils;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.column.page.PageReader;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.Util;
import org.areaembed.internal.io.Refusal;
import org.jspecify.annotations.Nullable;

/** A Parquet file's schema and row groups, and the account of the memory that its open pages take. */
final class ParquetFile implements Closeable {
    private static final int TAIL_BYTES = 8;
    private static final int HEADER_BUFFER = 1 << 10;

    private final SeekableByteChannel channel;
    private final FileMetaData footer;
    private final Iterator<RowGroup> ahead;
    private final long mostHeld = Refusal.heapShare(4);
    private long held;
    private byte[] scratch = new byte[0];

    ParquetFile(SeekableByteChannel channel) throws IOException {
        this.channel = channel;
        long tailStart = channel.size() - TAIL_BYTES;
        InputStream tail = from(tailStart);
        int length = EndianUtils.readSwappedInteger(tail);
        require(new String(tail.readAllBytes(), StandardCharsets.US_ASCII).equals("PAR1") && length < tailStart);
        // In memory it takes some eight times its size.
        long most = Refusal.heapShare(32);
        if (length > most) {
            throw Refusal.beyondHeap("its list of columns and row groups has", most);
        }
        footer = Util.readFileMetaData(from(tailStart - length), length);
        if (footer.isSetEncryption_algorithm()) {
            throw new Refusal("it is a Parquet file with encrypted columns. Write it without encryption.");
        }
        require(footer.getRow_groups().stream().mapToLong(RowGroup::getNum_rows).sum() == footer.getNum_rows());
        ahead = footer.getRow_groups().stream()
                .filter(group -> group.getNum_rows() != 0)
                .iterator();
    }

    ParquetField schema() throws IOException {
        return ParquetField.rootOf(footer.getSchema());
    }

    /** Null at the end. */
    @Nullable
    PageReadStore nextRowGroup() throws IOException {
        if (!ahead.hasNext()) {
            return null;
        }
        RowGroup group = ahead.next();
        require(group.getNum_rows() > 0);
        Map<List<String>, ColumnMetaData> chunks = new HashMap<>();
        for (ColumnChunk chunk : group.getColumns()) {
            if (chunk.isSetFile_path() && !chunk.getFile_path().isEmpty()) {
                throw new Refusal("it only lists other Parquet files. Read the folder that holds them.");
            }
            chunks.put(chunk.getMeta_data().getPath_in_schema(), chunk.getMeta_data());
        }
        held = 0;
        return new PageReadStore() {
            @Override
            public PageReader getPageReader(ColumnDescriptor column) {
                ColumnMetaData chunk = requireNonNull(chunks.get(List.of(column.getPath())));
                require(
                        column.getMaxRepetitionLevel() == 0
                                ? chunk.getNum_values() == getRowCount()
                                : chunk.getNum_values() >= getRowCount());
                require(ParquetField.typeOf(chunk.getType())
                        == column.getPrimitiveType().getPrimitiveTypeName());
                return new ColumnPages(ParquetFile.this, chunk);
            }

            @Override
            public long getRowCount() {
                return group.getNum_rows();
            }
        };
    }

    /** It may be read until the next call. */
    InputStream from(long position) throws IOException {
        return new BufferedInputStream(Channels.newInputStream(channel.position(position)), HEADER_BUFFER);
    }

    /** The bytes last until the next call. */
    ByteBuffer read(long position, int length) throws IOException {
        if (length > scratch.length) {
            scratch = new byte[length];
        }
        ByteBuffer bytes = ByteBuffer.wrap(scratch, 0, length);
        IOUtils.readFully(channel.position(position), bytes);
        return bytes.flip();
    }

    void hold(long bytes) throws IOException {
        held += bytes;
        if (held > mostHeld) {
            throw Refusal.beyondHeap("one page and the dictionary of each of its columns together take", mostHeld);
        }
    }

    static void require(boolean isSound) {
        if (!isSound) {
            throw new IllegalStateException("The file contradicts itself.");
        }
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
