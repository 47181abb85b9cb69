package org.areaembed.internal.dates;

import java.io.Serializable;

/** What a post says of its date. It is read only when asked for, so a bad date column troubles nobody who has no use for it. */
public interface Stamp extends Serializable {
    Day read();
}
