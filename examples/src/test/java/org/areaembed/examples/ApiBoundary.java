package org.areaembed.examples;

import static com.tngtech.archunit.core.domain.JavaModifier.PROTECTED;
import static com.tngtech.archunit.core.domain.JavaModifier.PUBLIC;
import static com.tngtech.archunit.core.domain.JavaModifier.SYNTHETIC;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaType;
import com.tngtech.archunit.core.domain.properties.HasModifiers;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ForkJoinPool;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

/** The rules for every module of the library. A subclass in a module that has them on its class path runs them. */
public abstract class ApiBoundary {
    private static final Pattern NO_LIBRARY =
            Pattern.compile(".*(/examples/|/benchmarks/|Test[.$]|test-classes|-tests\\.jar).*");

    protected static final JavaClasses LIBRARY = new ClassFileImporter()
            .withImportOption(location -> !NO_LIBRARY
                    .matcher(location.asURI()
                            .toString()
                            .replace(Snippets.ROOT.toUri().getPath(), "/"))
                    .matches())
            .importPackages("org.areaembed");

    /** The only libraries whose types users need to know. */
    private static final Pattern SHOWN =
            Pattern.compile("(java|org\\.locationtech\\.jts\\.geom|org\\.apache\\.spark\\.sql|org\\.jspecify)\\..*");

    /** The types that a user can import. */
    protected static Stream<JavaClass> api() {
        return LIBRARY.stream().filter(ApiBoundary::isApi);
    }

    /** Which of the packages in api.txt this module sees. */
    protected abstract boolean sees(String typeName);

    @Test
    void theApiIsTheListedTypes() throws IOException {
        assertThat(api().map(JavaClass::getName).map(name -> name.replace("org.areaembed.", "")))
                .containsExactlyInAnyOrderElementsOf(
                        Files.readAllLines(Snippets.ROOT.resolve("examples/src/test/resources/api.txt")).stream()
                                .filter(this::sees)
                                .toList());
    }

    @Test
    void noSignatureNamesATypeThatUsersShouldNotImport() {
        List<String> leaks = new ArrayList<>();
        api().forEach(type -> {
            Stream<JavaClass> inherited = Stream.<JavaType>concat(
                            type.getSuperclass().stream(), type.getInterfaces().stream())
                    .flatMap(parent -> parent.getAllInvolvedRawTypes().stream());
            inherited
                    .filter(ApiBoundary::isHidden)
                    .forEach(named -> leaks.add(type.getName() + " inherits " + named.getName()));
            for (JavaMember member : type.getMembers()) {
                if (isVisible(member)) {
                    member.getAllInvolvedRawTypes().stream()
                            .filter(ApiBoundary::isHidden)
                            .forEach(named -> leaks.add(member.getFullName() + " names " + named.getName()));
                }
            }
        });
        assertThat(leaks).isEmpty();
    }

    @Test
    void packagesFormNoCycles() {
        slices().matching("org.(**)").should().beFreeOfCycles().check(LIBRARY);
    }

    @Test
    void everyPackageIsNullMarked() {
        assertThat(LIBRARY).isNotEmpty().allMatch(type -> type.getPackage().isAnnotatedWith(NullMarked.class));
    }

    @Test
    void theLibraryNeverPrintsUnaskedNorUsesTheNetwork() {
        // CountPosts is a program, which prints its report.
        noClasses()
                .that()
                .doNotHaveSimpleName("CountPosts")
                .should()
                .accessField(System.class, "out")
                .orShould()
                .dependOnClassesThat()
                .resideInAPackage("java.net..")
                .check(LIBRARY);
    }

    @Test
    void threadsComeOnlyFromThePackageThatKnowsTheLimit() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..internal.threads")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Executors.class, ForkJoinPool.class)
                .orShould()
                .callCodeUnitWhere(
                        DescribedPredicate.describe(
                                "starts threads",
                                call -> call.getTarget()
                                        .getFullName()
                                        .matches(
                                                "java\\..*\\.(parallel\\w*|\\w+Async|availableProcessors|Thread\\.<init>)\\(.*")))
                .check(LIBRARY);
    }

    private static boolean isApi(JavaClass type) {
        return type.getName().startsWith("org.areaembed.")
                && !type.getPackageName().contains(".internal")
                && isVisible(type)
                && type.getEnclosingClass().map(ApiBoundary::isApi).orElse(true);
    }

    private static boolean isHidden(JavaClass type) {
        return !type.isPrimitive()
                && !isApi(type)
                && !SHOWN.matcher(type.getName()).matches();
    }

    private static boolean isVisible(HasModifiers part) {
        return (part.getModifiers().contains(PUBLIC) || part.getModifiers().contains(PROTECTED))
                && !part.getModifiers().contains(SYNTHETIC);
    }
}
