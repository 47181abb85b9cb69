package org.areaembed.benchmarks.integrations;

import java.io.IOException;
import org.areaembed.bert.Bertlef;
import org.areaembed.examples.PublishedJars;
import org.areaembed.internal.formats.ParquetFormat;
import org.areaembed.spark.SparkAreas;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IntegrationNoticeTest {
    @ParameterizedTest
    @ValueSource(classes = {SparkAreas.class, Bertlef.class, ParquetFormat.class})
    void everyJarCarriesTheLicenseAndTheNotice(Class<?> member) throws IOException {
        PublishedJars.assertCarryLicenseAndNotice(member);
    }
}
