package org.areaembed.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Checks the jars that the build made for a module. */
public final class PublishedJars {
    private PublishedJars() {}

    /** Covers the jar that holds the class and those beside it, such as the sources and the Javadoc. */
    public static void assertCarryLicenseAndNotice(Class<?> member) throws IOException {
        Path own = Path.of(URI.create(
                member.getProtectionDomain().getCodeSource().getLocation().toString()));
        assumeTrue(Files.isRegularFile(own), "The build stops before the jars are made");
        List<Path> jars;
        try (Stream<Path> files = Files.list(own.getParent())) {
            jars = files.filter(file -> file.toString().endsWith(".jar")).toList();
        }
        assertThat(jars).contains(own);
        for (Path jar : jars) {
            try (FileSystem content = FileSystems.newFileSystem(jar)) {
                for (String name : List.of("LICENSE", "NOTICE")) {
                    assertThat(content.getPath("META-INF", name))
                            .as("%s in %s", name, jar.getFileName())
                            .content(StandardCharsets.UTF_8)
                            .contains(Files.readString(Path.of(System.getProperty("areaembed.root"), name)));
                }
            }
        }
    }
}
