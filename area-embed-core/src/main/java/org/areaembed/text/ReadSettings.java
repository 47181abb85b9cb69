package org.areaembed.text;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;

/** How files of posts are read. */
record ReadSettings(Map<PostColumn, String> chosen, Charset charset, boolean quoted) {
    int columnsFound(List<String> header) {
        return PostColumn.countIn(header, chosen);
    }
}
