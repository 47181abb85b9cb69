package org.areaembed.internal.io;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.apache.commons.io.IOUtils;
import org.areaembed.internal.wording.Text;

/** A stream that can also be read out of order. Zip and Parquet need that, since their tables of contents come last. */
public final class SeekableInput extends FilterInputStream {
    private static final long LARGEST_COPY = 2L << 30;

    private final SeekableByteChannel channel;

    public SeekableInput(SeekableByteChannel channel) {
        super(Channels.newInputStream(channel));
        this.channel = channel;
    }

    static InputStream of(Path file) throws IOException {
        return Files.isRegularFile(file) ? new SeekableInput(Files.newByteChannel(file)) : Files.newInputStream(file);
    }

    /** Any other stream is copied to a temporary file that only its owner can read, and that is gone once it is closed. */
    static SeekableByteChannel channelOf(InputStream content) throws IOException {
        if (content instanceof SeekableInput seekable) {
            return seekable.channel.position(0);
        }
        SeekableByteChannel copy = Files.newByteChannel(
                Files.createTempFile("area-embed", null),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
        try {
            if (IOUtils.copyLarge(content, Channels.newOutputStream(copy), 0, LARGEST_COPY) == LARGEST_COPY) {
                throw new Refusal("it has over " + Text.whole(LARGEST_COPY >> 30)
                        + " GB, and must be copied to be read. Unpack it to a local file first.");
            }
            return copy.position(0);
        } catch (IOException | RuntimeException e) {
            copy.close();
            throw e;
        }
    }
}
