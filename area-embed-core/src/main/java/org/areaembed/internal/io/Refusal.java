package org.areaembed.internal.io;

import java.io.IOException;
import org.areaembed.internal.wording.Text;

/** Why a file is not read, in this library's own words. They follow "Cannot read FILE: ", and never quote the file. */
public final class Refusal extends IOException {
    private static final long serialVersionUID = 1;

    public Refusal(String why) {
        super(why);
    }

    /** The bytes in one of so many parts of the heap. */
    public static long heapShare(int parts) {
        return Runtime.getRuntime().maxMemory() / parts;
    }

    /** {@code what} is followed by "over 32 MB". */
    public static Refusal beyondHeap(String what, long mostBytes) {
        return new Refusal(what + " over " + Text.whole(mostBytes >> 20)
                + " MB, which is the limit with the memory that Java has. Give Java more with -Xmx.");
    }
}
