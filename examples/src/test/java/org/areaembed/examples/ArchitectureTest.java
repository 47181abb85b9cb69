package org.areaembed.examples;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.areaembed");

    @Test
    void packagesFormNoCycles() {
        slices().matching("org.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void coreKnowsNoPolygonsAndNoLaterModule() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "org.areaembed",
                        "..text",
                        "..corpus",
                        "..spatial",
                        "..reduce",
                        "..embed",
                        "..smooth",
                        "..topics",
                        "..demographic",
                        "..result",
                        "..settings")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "org.locationtech..",
                        "org.areaembed.geo",
                        "org.areaembed.map",
                        "..drawing",
                        "..atlas",
                        "org.areaembed.sample",
                        "..regression",
                        "..eval",
                        "..regions",
                        "..usage")
                .check(CLASSES);
    }

    @Test
    void theLibraryNeverPrintsUnaskedNorUsesTheNetwork() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..examples")
                .should()
                .accessField(System.class, "out")
                .orShould()
                .dependOnClassesThat()
                .resideInAPackage("java.net..")
                .check(CLASSES);
    }

    @Test
    void everyPackageIsNullMarked() {
        assertThat(CLASSES).isNotEmpty().allMatch(type -> type.getPackage().isAnnotatedWith(NullMarked.class));
    }
}
