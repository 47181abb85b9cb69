package org.areaembed.internal.formats;

import java.io.IOException;
import java.nio.channels.SeekableByteChannel;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.areaembed.internal.io.ParquetOpener;
import org.areaembed.internal.io.Refusal;
import org.areaembed.internal.io.TableRows;
import org.areaembed.internal.threads.Workers;
import org.jspecify.annotations.Nullable;

/**
 * Reads Parquet with the decoders of Apache Parquet. That project's own file reader is not used, since it needs Hadoop and holds a
 * whole row group in memory.
 */
public final class ParquetFormat implements ParquetOpener {
    @Override
    public TableRows open(String file, SeekableByteChannel content) throws IOException {
        try {
            return reportingDamage(() -> new ParquetRows(file, new ParquetFile(content)));
        } catch (IOException | RuntimeException e) {
            content.close();
            throw e;
        }
    }

    /** The decoders' exceptions may quote values, so they are not passed on. */
    static <T extends @Nullable Object> T reportingDamage(IOSupplier<T> step) throws IOException {
        try {
            return step.get();
        } catch (IOException | RuntimeException | StackOverflowError e) {
            Workers.stopIfInterrupted();
            Refusal refusal = ExceptionUtils.throwableOfType(e, Refusal.class);
            throw refusal == null ? new Refusal("it is a Parquet file that is damaged or was cut short.") : refusal;
        } catch (OutOfMemoryError e) {
            // The decoders allocate whatever length a page states. That one allocation fails, and harms nothing else.
            throw new Refusal(
                    "it is a Parquet file that is damaged, or needs more memory than is left. Give Java more with -Xmx.");
        }
    }
}
