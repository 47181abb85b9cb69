package org.areaembed.internal.formats;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdIOException;
import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import com.github.luben.zstd.util.Native;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.areaembed.internal.io.Refusal;
import org.areaembed.internal.io.ZstandardOpener;

/** Decompresses Zstandard. Its window lies outside Java's heap, and takes up memory only as it fills. */
public final class ZstandardFormat implements ZstandardOpener {
    /** 2 GB, which Reddit's dumps use, and the most that zstd writes. */
    private static final int LARGEST_WINDOW_LOG = 31;

    @Override
    public InputStream decompress(InputStream content) throws IOException {
        loadNativeCode();
        return new ProxyInputStream(new ZstdInputStreamNoFinalizer(content).setLongMax(LARGEST_WINDOW_LOG)) {
            @Override
            protected void handleIOException(IOException e) throws IOException {
                if (e instanceof ZstdIOException fault && fault.getErrorCode() == Zstd.errMemoryAllocation()) {
                    throw new Refusal(
                            "undoing its Zstandard compression takes up to 2 GB outside Java's heap, which is not free.");
                }
                throw e;
            }
        };
    }

    static void loadNativeCode() throws IOException {
        try {
            Native.load();
        } catch (LinkageError e) {
            throw withoutNativeCode("Zstandard");
        }
    }

    static Refusal withoutNativeCode(String codec) {
        return new Refusal("it is compressed with " + codec + ", whose native code cannot be loaded. If java.io.tmpdir"
                + " does not allow programs to run, set it to a folder that does.");
    }
}
