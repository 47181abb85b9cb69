package org.areaembed.benchmarks.integrations;

import java.util.List;
import org.areaembed.examples.JavadocExamples;

class IntegrationJavadocTest extends JavadocExamples {
    @Override
    protected List<String> modules() {
        return List.of("integrations/area-embed-spark", "integrations/area-embed-bert");
    }

    @Override
    protected String imports() {
        return "import org.apache.spark.sql.*; import org.areaembed.bert.*; import org.areaembed.spark.*;";
    }
}
