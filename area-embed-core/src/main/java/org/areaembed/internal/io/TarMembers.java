package org.areaembed.internal.io;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.jspecify.annotations.Nullable;

/** The files of a tar. The library alone takes a tar that stops between two files for a whole one. */
final class TarMembers extends TarArchiveInputStream implements Members {
    private final InputStream archive;
    private boolean sawEnd;

    TarMembers(InputStream archive) {
        super(archive);
        this.archive = archive;
    }

    @Override
    public @Nullable String next() throws IOException {
        try {
            for (TarArchiveEntry entry = getNextEntry(); entry != null; entry = getNextEntry()) {
                if (entry.isFile() && !entry.isSymbolicLink() && !entry.isLink()) {
                    return entry.getName();
                }
            }
        } catch (IOException e) {
            // The library quotes the bytes that it took for a header, and they may be a post.
            throw e.getCause() instanceof IllegalArgumentException
                    ? new Refusal("it is damaged, or is not a tar archive.")
                    : e;
        }
        // The checksum comes last.
        IOUtils.consume(archive);
        return null;
    }

    @Override
    public InputStream content() {
        return Compression.reportingDamage(CloseShieldInputStream.wrap(this));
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
