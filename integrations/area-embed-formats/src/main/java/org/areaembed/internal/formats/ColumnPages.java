package org.areaembed.internal.formats;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Set;
import java.util.zip.CRC32;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.page.DataPage;
import org.apache.parquet.column.page.DataPageV1;
import org.apache.parquet.column.page.DataPageV2;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.page.PageReader;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.DataPageHeaderV2;
import org.apache.parquet.format.DictionaryPageHeader;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.PageType;
import org.apache.parquet.format.Type;
import org.apache.parquet.format.Util;
import org.jspecify.annotations.Nullable;

/** Hands the decoders the pages of one column of a row group, one at a time. */
final class ColumnPages implements PageReader {
    private static final int BYTES_OF_DICTIONARY_ENTRY = 40;

    private static final Set<Type> NUMBERS = Set.of(Type.INT32, Type.INT64, Type.FLOAT, Type.DOUBLE);

    private final ParquetFile file;
    private final ColumnMetaData chunk;
    private long position;
    private long valuesLeft;

    /** Each page takes the last one's place. A new array of that size each time would keep the collector busy. */
    private byte[] buffer = new byte[0];

    ColumnPages(ParquetFile file, ColumnMetaData chunk) {
        this.file = file;
        this.chunk = chunk;
        long dictionary = chunk.getDictionary_page_offset();
        long data = chunk.getData_page_offset();
        position = dictionary > 0 && dictionary < data ? dictionary : data;
        valuesLeft = chunk.getNum_values();
    }

    @Override
    public long getTotalValueCount() {
        return chunk.getNum_values();
    }

    @Override
    public @Nullable DictionaryPage readDictionaryPage() {
        try {
            long start = position;
            PageHeader header = nextHeader();
            if (header.getType() != PageType.DICTIONARY_PAGE) {
                position = start;
                return null;
            }
            DictionaryPageHeader dictionary = header.getDictionary_page_header();
            long entries = dictionary.getNum_values();
            long size = header.getUncompressed_page_size();
            ParquetFile.require(entries >= 0 && entries <= size);
            boolean isOfNumbers = NUMBERS.contains(chunk.getType());
            file.hold(size + (isOfNumbers ? 0 : BYTES_OF_DICTIONARY_ENTRY * entries));
            BytesInput bytes =
                    PageCodecs.decompress(chunk.getCodec(), bodyOf(header), new byte[(int) size], (int) size);
            return new DictionaryPage(bytes, dictionary.getNum_values(), encoding(dictionary.getEncoding()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public DataPage readPage() {
        DataPage page = Uncheck.get(this::nextDataPage);
        valuesLeft -= page.getValueCount();
        ParquetFile.require(page.getValueCount() > 0 && valuesLeft >= 0);
        return page;
    }

    private DataPage nextDataPage() throws IOException {
        PageHeader header = nextHeader();
        while (header.getType() == PageType.INDEX_PAGE || isEmpty(header)) {
            position += header.getCompressed_page_size();
            header = nextHeader();
        }
        int size = header.getUncompressed_page_size();
        if (size > buffer.length) {
            file.hold(size - buffer.length);
            buffer = new byte[size];
        }
        ByteBuffer body = bodyOf(header);
        if (header.getType() == PageType.DATA_PAGE) {
            DataPageHeader data = header.getData_page_header();
            return new DataPageV1(
                    PageCodecs.decompress(chunk.getCodec(), body, buffer, size),
                    data.getNum_values(),
                    size,
                    null,
                    encoding(data.getRepetition_level_encoding()),
                    encoding(data.getDefinition_level_encoding()),
                    encoding(data.getEncoding()));
        }
        DataPageHeaderV2 data = header.getData_page_header_v2();
        BytesInput repetitions = take(body, data.getRepetition_levels_byte_length());
        BytesInput definitions = take(body, data.getDefinition_levels_byte_length());
        CompressionCodec codec = data.isIs_compressed() ? chunk.getCodec() : CompressionCodec.UNCOMPRESSED;
        return DataPageV2.uncompressed(
                data.getNum_rows(),
                data.getNum_nulls(),
                data.getNum_values(),
                repetitions,
                definitions,
                encoding(data.getEncoding()),
                PageCodecs.decompress(codec, body, buffer, size - body.position()),
                null);
    }

    private static BytesInput take(ByteBuffer body, int length) {
        ParquetFile.require(length <= body.remaining());
        byte[] bytes = new byte[length];
        body.get(bytes);
        return BytesInput.from(bytes);
    }

    private static boolean isEmpty(PageHeader header) {
        return header.getType() == PageType.DATA_PAGE
                ? header.getData_page_header().getNum_values() == 0
                : header.getData_page_header_v2().getNum_values() == 0;
    }

    private PageHeader nextHeader() throws IOException {
        BoundedInputStream counted =
                BoundedInputStream.builder().setInputStream(file.from(position)).get();
        PageHeader header = Util.readPageHeader(counted);
        position += counted.getCount();
        ParquetFile.require(header.getCompressed_page_size() >= 0 && header.getUncompressed_page_size() >= 0);
        return header;
    }

    private ByteBuffer bodyOf(PageHeader header) throws IOException {
        int size = header.getCompressed_page_size();
        // No codec makes a page much larger, so the memory that was held for it also bounds this.
        ParquetFile.require(size <= 2L * header.getUncompressed_page_size() + 1024);
        ByteBuffer body = file.read(position, size);
        position += size;
        if (header.isSetCrc()) {
            CRC32 checksum = new CRC32();
            checksum.update(body.duplicate());
            ParquetFile.require((int) checksum.getValue() == header.getCrc());
        }
        return body;
    }

    private static Encoding encoding(org.apache.parquet.format.Encoding stated) {
        return Encoding.valueOf(stated.name());
    }
}
