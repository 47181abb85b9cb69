package org.areaembed.internal.boundaries;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.areaembed.internal.wording.Text;
import org.jspecify.annotations.Nullable;

/**
 * The encoding of a .dbf file: the caller's, or else the one in its .cpg file or its header, or else UTF-8. It is never guessed.
 *
 * @param fault why text that does not fit cannot be read
 */
record DbaseEncoding(Charset charset, boolean isStated, String fault) {
    /** Pairs of the header's language driver, in hexadecimal, and its code page. */
    private static final Map<Integer, String> CODE_PAGES = Stream.of(
                    ("01:437 02:850 03:1252 08:865 09:437 0a:850 0b:437 0d:437 0e:850 0f:437 10:850 11:437 12:850 13:932 "
                                    + "14:850 15:437 16:850 17:865 18:437 19:437 1a:850 1b:437 1c:863 1d:850 1f:852 22:852 23:852 24:860 25:850 26:866 37:850 40:852 4d:936 4e:949 4f:950 "
                                    + "50:874 57:1252 58:1252 59:1252 64:852 65:866 66:865 67:861 6a:737 6b:857 78:950 79:949 7a:936 7b:932 7c:874 7d:1255 7e:1256 87:852 88:857 c8:1250 c9:1251 ca:1254 cb:1253 cc:1257")
                            .split(" "))
            .collect(Collectors.toMap(pair -> Integer.valueOf(pair.substring(0, 2), 16), pair -> pair.substring(3)));

    /** The code pages whose numbers Java does not know. */
    private static final Map<String, String> BY_NUMBER = Map.of(
            "65001",
            "UTF-8",
            "20866",
            "KOI8-R",
            "21866",
            "KOI8-U",
            "54936",
            "GB18030",
            "51949",
            "EUC-KR",
            "20932",
            "EUC-JP",
            "10000",
            "x-MacRoman",
            "28605",
            "ISO-8859-15");

    static DbaseEncoding of(@Nullable Charset chosen, String cpg, int languageDriver) {
        if (chosen != null) {
            return stated(chosen, "as was set");
        }
        // QGIS writes "System" for whatever the writer's computer used.
        if (!cpg.isEmpty() && !cpg.equalsIgnoreCase("system")) {
            return charsetOf(cpg)
                    .map(charset -> stated(charset, "as the .cpg file says"))
                    .orElseGet(() -> new DbaseEncoding(
                            StandardCharsets.US_ASCII,
                            false,
                            "is in the encoding " + Text.quote(cpg)
                                    + " according to the .cpg file, and no such encoding is known"));
        }
        return charsetOf(CODE_PAGES.getOrDefault(languageDriver, ""))
                .map(charset -> stated(charset, "as the header says"))
                .orElse(new DbaseEncoding(
                        StandardCharsets.UTF_8, false, "is not UTF-8 text, and the Shapefile states no encoding"));
    }

    /** The text up to the first zero byte, without spaces around it. Empty if the bytes are not text. */
    Optional<String> decode(ByteBuffer field) {
        int length = 0;
        while (length < field.limit() && field.get(length) != 0) {
            length++;
        }
        // A column's width can cut its last character in two. But with no stated encoding, that could be the é of
        // "Café".
        boolean mayBeCut = isStated && length == field.limit();
        CharBuffer chars = CharBuffer.allocate(length);
        return charset.newDecoder()
                        .decode(field.limit(length), chars, !mayBeCut)
                        .isError()
                ? Optional.empty()
                : Optional.of(chars.flip().toString().strip());
    }

    /** Stands in for what could not be decoded. */
    Property unreadable(String what) {
        return new Property(
                Property.Type.UNREADABLE,
                what + " of the .dbf file " + fault
                        + ". Name its encoding with Areas.reader().encoding(charset); in Western Europe and the Americas that is usually"
                        + " Charset.forName(\"windows-1252\").");
    }

    private static DbaseEncoding stated(Charset charset, String source) {
        return new DbaseEncoding(charset, true, "is not " + charset + " text, " + source);
    }

    /** A .cpg file may say 1252, ANSI 1252, UTF8, 65001, 88591 or Big-5. */
    private static Optional<Charset> charsetOf(String codePage) {
        String bare = codePage.toLowerCase(Locale.ROOT).replaceAll("[ _-]", "");
        String name = bare.replaceFirst("^(ansi|oem|cp|windows|win)(?=\\d+$)", "")
                .replaceFirst("^(?:(?:iso)?8859|2859)(\\d+)$", "ISO-8859-$1");
        return Stream.of(
                        BY_NUMBER.getOrDefault(name, ""),
                        "windows-" + name,
                        "cp" + name,
                        name,
                        codePage.replace(' ', '-'))
                .filter(each -> each.matches("\\p{Alnum}[\\w-]*") && Charset.isSupported(each))
                .map(Charset::forName)
                .findFirst();
    }
}
