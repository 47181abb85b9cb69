package org.areaembed.internal.io;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;

/** A fault in this library's own words, which may be shown. Jackson's own messages may not, since they quote the input. */
public final class JsonFault extends JsonParseException {
    private static final long serialVersionUID = 1;

    public JsonFault(JsonParser parser, String fault) {
        super(parser, fault);
    }
}
