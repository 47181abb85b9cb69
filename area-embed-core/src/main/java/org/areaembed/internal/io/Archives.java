package org.areaembed.internal.io;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.MalformedInputException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOBiConsumer;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.commons.io.input.TeeInputStream;
import org.jspecify.annotations.Nullable;

/** Opens gzip, bz2, zip and tar, by the ends of files' names. An archive that was cut short is an error. */
public final class Archives {
    private static final int DEEPEST = 3;
    private static final int BUFFER = 1 << 16;
    private static final Pattern COMPRESSED = Pattern.compile("(?i)\\.(gz|bz2)$");
    private static final Pattern TAR = Pattern.compile("(?i)\\.(tar(\\.gz|\\.bz2)?|tgz|tbz2?)$");

    /** What operating systems and tools leave beside the data. */
    private static final Pattern LITTER = Pattern.compile(
            "(?i)(.*/)?(__MACOSX/.*|\\.[^./].*|_SUCCESS|thumbs\\.db|desktop\\.ini|(readme|licen[cs]e)(\\.\\w+)?|[^/]*\\.md)");

    private Archives() {}

    public static boolean isArchive(String name) {
        return isZip(name) || TAR.matcher(name).find();
    }

    public static boolean isLitter(String name) {
        return LITTER.matcher(name).matches();
    }

    /** The name without .gz or .bz2, in lower case. */
    public static String plainName(String name) {
        return COMPRESSED.matcher(name).replaceFirst("").toLowerCase(Locale.ROOT);
    }

    public static InputStream decompressed(String name, InputStream content) throws IOException {
        String lower = name.toLowerCase(Locale.ROOT);
        if (lower.endsWith(".gz") || lower.endsWith(".tgz")) {
            return reportingDamage(GzipCompressorInputStream.builder()
                    .setInputStream(new BufferedInputStream(content, BUFFER))
                    .setDecompressConcatenated(true)
                    .get());
        }
        return lower.endsWith(".bz2") || lower.endsWith(".tbz2") || lower.endsWith(".tbz")
                ? reportingDamage(new BZip2CompressorInputStream(new BufferedInputStream(content, BUFFER), true))
                : content;
    }

    /** Visits each file of an archive, and of the archives within it, in their order. The visitor gets its name and its content, still compressed if that name says so. */
    public static void forEachIn(Path archive, IOBiConsumer<String, InputStream> visitor) throws IOException {

        forEachIn(archive.toString(), Files.newInputStream(archive), visitor);
    }

    /** The same for a stream, which it closes. */
    public static void forEachIn(String name, InputStream archive, IOBiConsumer<String, InputStream> visitor)
            throws IOException {
        try (InputStream content = new BufferedInputStream(archive, BUFFER)) {
            walk(name, content, 0, visitor);
        }
    }

    private static void walk(String name, InputStream content, int depth, IOBiConsumer<String, InputStream> visitor)
            throws IOException {
        if (!isArchive(name)) {
            visitor.accept(name, CloseShieldInputStream.wrap(content));
        } else if (depth == DEEPEST) {
            throw new IOException("its archives are nested more than " + DEEPEST + " deep.");
        } else if (isZip(name)) {
            ZipEnd end = new ZipEnd();
            InputStream watched = new TeeInputStream(content, end);
            try (ZipInputStream zip =
                    new ZipInputStream(CloseShieldInputStream.wrap(watched), StandardCharsets.ISO_8859_1)) {
                for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                    if (!entry.isDirectory() && !isLitter(entry.getName())) {
                        walk(name + "/" + entry.getName(), zip, depth + 1, visitor);
                    }
                }
            } catch (MalformedInputException e) {
                throw new ZipException("a name in it is malformed");
            }
            IOUtils.consume(watched);
            end.require(name);
        } else {
            try (InputStream plain = decompressed(name, CloseShieldInputStream.wrap(content));
                    WholeTar tar = new WholeTar(plain)) {
                for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
                    if (entry.isFile() && !entry.isSymbolicLink() && !entry.isLink() && !isLitter(entry.getName())) {
                        walk(name + "/" + entry.getName(), reportingDamage(tar), depth + 1, visitor);
                    }
                }
                // The checksum comes last.
                IOUtils.consume(plain);
            }
        }
    }

    /** Commons Compress throws a plain IOException for data that is damaged or cut short. */
    private static InputStream reportingDamage(InputStream decoded) {
        return new ProxyInputStream(decoded) {
            @Override
            protected void handleIOException(IOException e) throws IOException {
                throw e instanceof EOFException ? e : new ZipException(e.getMessage());
            }
        };
    }

    private static boolean isZip(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".zip");
    }

    /** Watches for the record that ends a zip's directory, since only that shows that the zip is whole. */
    private static final class ZipEnd extends OutputStream {
        private static final int SIGNATURE = 0x504b0506;
        private static final int REST_BYTES = 18;
        private static final int LONGEST_COMMENT = 0xffff;

        private int lastFour;
        private long bytesSince = Long.MIN_VALUE;

        @Override
        public void write(int value) {
            lastFour = (lastFour << Byte.SIZE) | (value & 0xff);
            bytesSince = lastFour == SIGNATURE ? 0 : bytesSince + 1;
        }

        @Override
        public void write(byte[] bytes, int offset, int length) {
            for (int index = offset; index < offset + length; index++) {
                write(bytes[index]);
            }
        }

        void require(String name) throws ZipException {
            if (bytesSince < REST_BYTES || bytesSince > REST_BYTES + LONGEST_COMMENT) {
                throw new ZipException(name + " does not end as a zip does");
            }
        }
    }

    /** The library takes a tar that stops between two files for a whole one. */
    private static final class WholeTar extends TarArchiveInputStream {
        private boolean sawEnd;

        WholeTar(InputStream content) {
            super(content);
        }

        @Override
        public @Nullable TarArchiveEntry getNextEntry() throws IOException {
            try {
                return super.getNextEntry();
            } catch (IOException e) {
                // The library quotes the bytes that it took for a header, and they may be a post.
                if (e.getCause() instanceof IllegalArgumentException) {
                    throw new IOException("it is damaged, or is not a tar archive.");
                }
                throw e;
            }
        }

        @Override
        protected byte @Nullable [] readRecord() throws IOException {
            byte[] record = super.readRecord();
            if (record == null && !sawEnd) {
                throw new EOFException();
            }
            sawEnd = isEOFRecord(record);
            return record;
        }
    }
}
