package org.areaembed.internal.io;

import static java.util.Objects.requireNonNull;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;

/** The files of a zip, by its directory, as unzip finds them. It makes the checks for damage that the library leaves out. */
final class ZipMembers implements Members {
    private static final int FILE_SIGNATURE = 0x504b0304;
    private static final List<Integer> END_SIGNATURES = List.of(0x504b0506, 0x504b0606, 0x504b0505);

    private final SeekableByteChannel channel;
    private final ZipFile zip;
    private final List<ZipArchiveEntry> entries;
    private final Iterator<ZipArchiveEntry> ahead;
    private @Nullable ZipArchiveEntry current;
    private @Nullable InputStream opened;

    /** It closes the channel, even if it fails. */
    ZipMembers(String name, SeekableByteChannel channel) throws IOException {
        this.channel = channel;
        try {
            zip = directoryOf(name, channel);
            // The library takes any damage in the directory for its end.
            if (!END_SIGNATURES.contains(signatureAt(channel.position() - Integer.BYTES))) {
                throw new ZipException("the list of files in " + name + " is broken");
            }
            entries = Collections.list(zip.getEntriesInPhysicalOrder());
            requireFilesInPlace(name);
        } catch (IOException | RuntimeException e) {
            channel.close();
            throw e;
        }
        ahead = entries.stream()
                .filter(entry -> !entry.isDirectory() && !entry.isUnixSymlink())
                .iterator();
    }

    @Override
    public @Nullable String next() throws IOException {
        IOUtils.close(opened);
        current = ahead.hasNext() ? ahead.next() : null;
        return current == null ? null : current.getName();
    }

    @Override
    public InputStream content() throws IOException {
        opened = open(requireNonNull(current));
        return CloseShieldInputStream.wrap(opened);
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(opened, zip);
    }

    private static ZipFile directoryOf(String name, SeekableByteChannel channel) throws IOException {
        FileKind kind = FileKind.of(new BufferedInputStream(Channels.newInputStream(channel)));
        // The directory is held in memory, where it takes some ten times its size.
        long most = Refusal.heapShare(32);
        LimitedChannel limited = new LimitedChannel(channel, most);
        try {
            ZipFile zip = ZipFile.builder()
                    .setSeekableByteChannel(limited)
                    .setCharset(StandardCharsets.UTF_8)
                    .setIgnoreLocalFileHeader(true)
                    .get();
            limited.lift();
            return zip;
        } catch (IOException | IllegalArgumentException e) {
            if (limited.isExceeded()) {
                throw Refusal.beyondHeap("its list of files has", most);
            }
            if (!kind.isZip() && kind != FileKind.TEXT && kind != FileKind.BINARY) {
                throw new Refusal("its name says that it is a zip, but it is " + kind.noun() + ".");
            }
            throw new ZipException(name + " does not end as a zip does");
        }
    }

    /** Files that overlap are how a small zip is made to hold terabytes. */
    private void requireFilesInPlace(String name) throws IOException {
        long end = 0;
        for (ZipArchiveEntry entry : entries) {
            long start = entry.getLocalHeaderOffset();
            if (start < end || signatureAt(start) != FILE_SIGNATURE) {
                throw new ZipException("a file of " + name + " is not where its list has it");
            }
            end = start + entry.getCompressedSize() + 1;
        }
    }

    private int signatureAt(long position) throws IOException {
        ByteBuffer signature = ByteBuffer.allocate(Integer.BYTES);
        IOUtils.readFully(channel.position(position), signature);
        return signature.getInt(0);
    }

    private InputStream open(ZipArchiveEntry entry) throws IOException {
        if (entry.getGeneralPurposeBit().usesEncryption()) {
            throw new Refusal("it is a zip with a password. Unpack it first.");
        }
        CheckedInputStream checked = new CheckedInputStream(decoded(entry), new CRC32());
        return Compression.reportingDamage(new ProxyInputStream(checked) {
            private long size;

            @Override
            protected void afterRead(int bytes) throws IOException {
                size += Math.max(0, bytes);
                if (size > entry.getSize()
                        || (bytes < 0 && checked.getChecksum().getValue() != entry.getCrc())) {
                    throw new ZipException("a file in the zip fails its checksum");
                }
            }
        });
    }

    private InputStream decoded(ZipArchiveEntry entry) throws IOException {
        ZipMethod method = ZipMethod.getMethodByCode(entry.getMethod());
        // The library's own decoders for these two have no limit on memory.
        if (method == ZipMethod.XZ || method == ZipMethod.ZSTD || method == ZipMethod.ZSTD_DEPRECATED) {
            return Compression.decoder(
                    method == ZipMethod.XZ ? FileKind.XZ : FileKind.ZSTANDARD,
                    new BufferedInputStream(zip.getRawInputStream(entry)));
        }
        if (!zip.canReadEntryData(entry)) {
            throw new Refusal("it is a zip that is compressed with " + (method == null ? "an unknown method" : method)
                    + ". Unpack it first.");
        }
        return zip.getInputStream(entry);
    }
}
