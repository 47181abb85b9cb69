package org.areaembed.internal.boundaries;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.Map;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.wording.Text;

/** What a server says, beside the features of a GeoJSON file, about having sent only some of them. */
final class Download {
    /** ArcGIS has it either among the collection's members or among its properties. */
    private static final String EXCEEDED = "exceededTransferLimit";

    private boolean isExceeded;
    private long matched = -1;
    private boolean hasNextPage;

    /** Reads the member at the parser, if it is one of ArcGIS's, a WFS's or an OGC API's. */
    void offer(String member, JsonParser json) throws IOException {
        JsonToken value = json.currentToken();
        if (member.equals(EXCEEDED) && value == JsonToken.VALUE_TRUE) {
            isExceeded = true;
        } else if ((member.equals("numberMatched") || member.equals("totalFeatures")) && value.isNumeric()) {
            matched = json.getLongValue();
        } else if (member.equals("links") && value == JsonToken.START_ARRAY) {
            JsonNode links = JsonValues.tree(json);
            hasNextPage = links.findValuesAsText("rel").contains("next");
        }
    }

    void requireWhole(Map<String, Property> ofCollection, int features) {
        if (isExceeded || ofCollection.getOrDefault(EXCEEDED, Property.NULL).type() == Property.Type.TRUE) {
            throw partial("the server stopped after " + Text.count(features, "feature") + " (" + EXCEEDED + ")");
        }
        if (matched > features) {
            throw partial("it has " + Text.whole(features) + " of the server's " + Text.count(matched, "feature")
                    + " (numberMatched or totalFeatures)");
        }
        if (hasNextPage && matched < 0) {
            throw partial("it points to a next page (links)");
        }
    }

    private static AreaEmbedException partial(String sign) {
        return new AreaEmbedException("It is only part of a download: " + sign
                + ". Download the whole layer or, if you have all that you want, delete that member from the file.");
    }
}
