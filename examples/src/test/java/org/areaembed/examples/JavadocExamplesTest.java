package org.areaembed.examples;

import java.util.List;

class JavadocExamplesTest extends JavadocExamples {
    @Override
    protected List<String> modules() {
        return List.of("area-embed-core", "area-embed-geo", "area-embed-eval");
    }

    @Override
    protected String imports() {
        return "";
    }
}
