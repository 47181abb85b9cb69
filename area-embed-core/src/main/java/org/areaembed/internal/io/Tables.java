package org.areaembed.internal.io;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.function.ToIntFunction;
import org.apache.commons.io.function.IOFunction;

/** Opens the one table that a path stands for, in any format. */
public final class Tables {
    private Tables() {}

    /** Gives the table to {@code use}, and words what goes wrong. {@code remedy} is the call that takes a charset. */
    public static <T> T read(
            Path file,
            Charset charset,
            String remedy,
            ToIntFunction<List<String>> headerScore,
            IOFunction<TableRows, T> use) {
        InputFile.requireReadable(file);
        try (Content content = Content.open(file);
                TableRows table = content.table(charset, new TableOptions(headerScore))) {
            return use.apply(table);
        } catch (CharacterCodingException e) {
            throw InputFile.wrongEncoding(file.toString(), charset, remedy, e);
        } catch (IOException e) {
            throw InputFile.failure(file, e);
        }
    }
}
