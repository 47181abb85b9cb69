package org.areaembed.bert;

import org.areaembed.AreaEmbedException;
import org.areaembed.internal.wording.Text;

/**
 * Keeps DJL from asking a cloud's metadata address, reporting its use and downloading code. These system properties are the library's
 * one piece of global state. A class that a user can reach names no DJL type, and calls this before it uses one that does.
 */
final class Offline {
    private Offline() {}

    static void ensure() {
        // DJL lets the environment overrule both properties.
        String overruling = System.getenv("DJL_OFFLINE");
        if (overruling != null && !Boolean.parseBoolean(overruling)) {
            throw new AreaEmbedException("The environment sets DJL_OFFLINE to " + Text.quote(overruling)
                    + ", so DJL could use the network. Unset it, or set it to true.");
        }
        System.setProperty("ai.djl.offline", "true");
        System.setProperty("OPT_OUT_TRACKING", "true");
    }
}
