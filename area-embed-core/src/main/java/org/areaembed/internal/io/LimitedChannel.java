package org.areaembed.internal.io;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.NonWritableChannelException;
import java.nio.channels.SeekableByteChannel;

/** Stops a parser that keeps all it reads, before it fills the memory. */
final class LimitedChannel implements SeekableByteChannel {
    private final SeekableByteChannel channel;
    private long left;

    LimitedChannel(SeekableByteChannel channel, long mostBytes) {
        this.channel = channel;
        left = mostBytes;
    }

    void lift() {
        left = Long.MAX_VALUE;
    }

    boolean isExceeded() {
        return left < 0;
    }

    @Override
    public int read(ByteBuffer target) throws IOException {
        int read = channel.read(target);
        left -= Math.max(0, read);
        if (isExceeded()) {
            throw new IOException("Too much was read.");
        }
        return read;
    }

    @Override
    public long position() throws IOException {
        return channel.position();
    }

    @Override
    public SeekableByteChannel position(long position) throws IOException {
        channel.position(position);
        return this;
    }

    @Override
    public long size() throws IOException {
        return channel.size();
    }

    @Override
    public int write(ByteBuffer source) {
        throw new NonWritableChannelException();
    }

    @Override
    public SeekableByteChannel truncate(long size) {
        throw new NonWritableChannelException();
    }

    @Override
    public boolean isOpen() {
        return channel.isOpen();
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
