package org.areaembed.examples;

import java.io.IOException;
import org.areaembed.corpus.Corpus;
import org.areaembed.eval.Comparison;
import org.areaembed.geo.Areas;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NoticeTest {
    @ParameterizedTest
    @ValueSource(classes = {Corpus.class, Areas.class, Comparison.class})
    void everyJarCarriesTheLicenseAndTheNotice(Class<?> member) throws IOException {
        PublishedJars.assertCarryLicenseAndNotice(member);
    }
}
