package org.areaembed.examples;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

class ArchitectureTest extends ApiBoundary {
    @Override
    protected boolean sees(String typeName) {
        return !typeName.matches("(spark|bert)\\..*");
    }

    @Test
    void theStartUpImportsTheApiAndNothingElseOfOurs() throws IOException {
        assertThat(Files.readAllLines(Snippets.ROOT.resolve("examples/start.jsh")).stream()
                        .filter(line -> line.startsWith("import org.areaembed")))
                .containsExactlyInAnyOrderElementsOf(api().map(JavaClass::getPackageName)
                        .distinct()
                        .map(name -> "import " + name + ".*;")
                        .toList());
    }

    @Test
    void theExamplesUseOnlyTheApi() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.areaembed..internal..")
                .check(new ClassFileImporter()
                        .withImportOption(location -> !location.contains("test-classes"))
                        .importPackages("org.areaembed.examples"));
    }
}
