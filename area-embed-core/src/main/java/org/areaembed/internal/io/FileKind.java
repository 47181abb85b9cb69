package org.areaembed.internal.io;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a file is, going by its first bytes. Each pattern reads a byte as one character, and the first that fits holds. */
public enum FileKind {
    GZIP("compressed with gzip", "\\x1f\\x8b", Advice.rename(".gz")),
    BZIP2("compressed with bzip2", "BZh[1-9](1AY&SY|\\x17rE8P)", Advice.rename(".bz2")),
    XZ("compressed with xz", "\\xfd7zXZ\\x00", Advice.rename(".xz")),
    ZSTANDARD("compressed with Zstandard", "\\x28\\xb5\\x2f\\xfd|[\\x50-\\x5f]\\x2a\\x4d\\x18", Advice.rename(".zst")),
    LZ4("compressed with LZ4", "\\x04\\x22\\x4d\\x18", Advice.UNPACK),
    SNAPPY("compressed with Snappy", "\\xff\\x06\\x00\\x00sNaPpY|\\x82SNAPPY\\x00", Advice.UNPACK),
    LZMA("compressed with LZMA", "\\x5d\\x00\\x00.\\x00|LZIP\\x01", Advice.UNPACK),
    COMPRESS("compressed with Unix's compress", "\\x1f\\x9d", Advice.UNPACK),
    SEVEN_ZIP("a 7z archive", "7z\\xbc\\xaf\\x27\\x1c", Advice.UNPACK),
    RAR("a RAR archive", "Rar!\\x1a\\x07", Advice.UNPACK),
    TAR("a tar archive", ".{257}ustar(\\x00|  \\x00)", Advice.rename(".tar")),

    // From here to ZIP, all are zips.
    ODS(
            "an OpenDocument spreadsheet (.ods)",
            "PK\\x03\\x04.{26}mimetype.{0,60}opendocument\\.spreadsheet",
            Advice.RESAVE),
    OPEN_DOCUMENT("an OpenDocument text or presentation", "PK\\x03\\x04.{26}mimetype.{0,60}opendocument", ""),
    XLSB("a binary Excel workbook (.xlsb)", zipWith("xl/[\\w/]+\\.bin\\.rels|xl/workbook\\.bin"), Advice.RESAVE),
    XLSX("an Excel workbook (.xlsx)", zipWith("xl/"), ""),
    DOCX("a Word document (.docx)", zipWith("word/(document|_rels)"), "Save it as plain text."),
    PPTX("a PowerPoint presentation (.pptx)", zipWith("ppt/"), ""),
    NUMBERS("a document of Apple's Numbers or Pages", zipWith("Index/Document\\.iwa"), Advice.RESAVE),
    ZIP("a zip archive", "PK(\\x03\\x04|\\x05\\x06|\\x07\\x08)", Advice.rename(".zip")),
    OLD_OFFICE(
            "an old Excel workbook (.xls), another old Office file, or a workbook with a password",
            "\\xd0\\xcf\\x11\\xe0\\xa1\\xb1\\x1a\\xe1",
            "Save it as .xlsx or CSV, without a password."),

    PARQUET("a Parquet file", "PAR1.{0,64}[\\x00-\\x08\\x15]", ""),
    ENCRYPTED_PARQUET("an encrypted Parquet file", "PARE.{0,3}\\x00", "Write it without encryption."),
    FEATHER("a Feather or Arrow file", "ARROW1\\x00|FEA1\\x00|\\xff{4}..\\x00\\x00", Advice.EXPORT),
    ORC("an ORC file", "ORC[\\x00-\\x08\\x11]|ORC.{0,2}\\x00", Advice.EXPORT),
    AVRO("an Avro file", "Obj\\x01", Advice.EXPORT),
    RDS(
            "an R object (.rds)",
            "[XB]\\n\\x00\\x00\\x00[\\x02\\x03]",
            "In R, load it with readRDS() and write it with write.csv()."),
    RDATA("an R workspace (.RData)", "RD[XAB][23]\\n[XAB]\\n", "In R, load() it and write the table with write.csv()."),
    SPSS("an SPSS data file (.sav)", "\\$FL[23]@\\(#\\)", Advice.EXPORT),
    STATA("a Stata data file (.dta)", "<stata_dta>|[\\x6e-\\x73][\\x01\\x02]\\x01\\x00", Advice.EXPORT),
    SAS("a SAS data file", "\\x00{12}\\xc2\\xea\\x81\\x60|HEADER RECORD\\*{7}LIB", Advice.EXPORT),
    PICKLE("a Python pickle", "\\x80([\\x04\\x05]\\x95|[\\x02-\\x05][c\\]}(X])", Advice.EXPORT),
    NUMPY("a NumPy array (.npy)", "\\x93NUMPY", Advice.EXPORT),
    HDF5("an HDF5 file", "\\x89HDF\\r\\n", Advice.EXPORT),
    MATLAB("a MATLAB file (.mat)", "MATLAB \\d\\.\\d MAT-file", Advice.EXPORT),
    GEOPACKAGE("a GeoPackage", "SQLite format 3\\x00.{52}GP(KG|1\\d)", Advice.BOUNDARIES),
    SQLITE("an SQLite database", "SQLite format 3\\x00", Advice.EXPORT),
    DUCKDB("a DuckDB database", ".{8}DUCK.\\x00", Advice.EXPORT),
    ACCESS("an Access database", "\\x00\\x01\\x00\\x00Standard (Jet|ACE)", Advice.EXPORT),
    SHAPEFILE("part of a Shapefile", "\\x00\\x00\\x27\\x0a", Advice.BOUNDARIES),
    DBASE("a dBASE table (.dbf)", "[\\x03\\x30\\x83\\x8b].[\\x01-\\x0c][\\x01-\\x1f].{8}\\x00\\x00", Advice.EXPORT),
    FLATGEOBUF("a FlatGeobuf file", "fgb\\x03fgb", "Convert it to GeoJSON."),

    SAVED("a file that this library saved", "AREAEMBD", "Open it with load, as in Corpus.load."),
    PDF("a PDF document", "%PDF-\\d", ""),
    PNG("a PNG image", "\\x89PNG\\r\\n", ""),
    JPEG("a JPEG image", "\\xff\\xd8\\xff", ""),
    GIF("a GIF image", "GIF8[79]a", ""),
    TIFF("a TIFF image", "II[*+]\\x00|MM\\x00[*+]", ""),
    WEBP("a WebP image", "RIFF.{4}WEBP", ""),
    BMP("a BMP image", "BM.{4}\\x00{4}", ""),
    MEDIA(
            "a sound or video file",
            "RIFF.{4}(WAVE|AVI )|ID3[\\x02-\\x04]|OggS\\x00|fLaC\\x00|\\x00...ftyp|\\x1aE\\xdf\\xa3",
            ""),

    /** Many of its bytes are control characters. */
    BINARY("a binary file of an unknown kind", "(?!)", "If it is UTF-16 text, name that encoding."),
    TEXT("text", "", "");

    /** How many bytes decide. */
    static final int START_BYTES = 1 << 14;

    private static final char ESCAPE = 0x1b;

    private static final class Advice {
        static final String UNPACK = "Unpack it first.";
        static final String RESAVE = "Save it as .xlsx or CSV.";
        static final String EXPORT = "Export the table as CSV.";
        static final String BOUNDARIES = "Boundaries are read by Areas.read.";

        static String rename(String ending) {
            return "Its name must end in " + ending + ".";
        }
    }

    private final String noun;
    private final Pattern start;
    private final String advice;

    FileKind(String noun, String start, String advice) {
        this.noun = noun;
        this.start = Pattern.compile(start, Pattern.DOTALL);
        this.advice = advice;
    }

    /** Leaves the bytes to be read again. */
    public static FileKind of(BufferedInputStream content) throws IOException {
        return of(startOf(content));
    }

    static FileKind of(String start) {
        FileKind known = Stream.of(values())
                .filter(kind -> kind.start.matcher(start).lookingAt())
                .findFirst()
                .orElseThrow();
        return known == TEXT && isFullOfControls(start) ? BINARY : known;
    }

    /** A tenth of random bytes are such characters, while a text has at most a stray one. */
    private static boolean isFullOfControls(String start) {
        int controls = 0;
        for (int index = 0; index < start.length(); index++) {
            char next = start.charAt(index);
            controls += next < '\t' || (next > '\r' && next < ' ' && next != ESCAPE) ? 1 : 0;
        }
        boolean isUtf16 = start.startsWith("\u00ff\u00fe") || start.startsWith("\u00fe\u00ff");
        return !isUtf16 && controls > 2 && controls > start.length() / 20;
    }

    /** The first bytes, one to a character. */
    static String startOf(BufferedInputStream content) throws IOException {
        content.mark(START_BYTES);
        byte[] start = content.readNBytes(START_BYTES);
        content.reset();
        return new String(start, StandardCharsets.ISO_8859_1);
    }

    boolean isZip() {
        return compareTo(ODS) >= 0 && compareTo(ZIP) <= 0;
    }

    /** It follows "it is". */
    public String noun() {
        return noun;
    }

    /** For a reader that cannot use a file of this kind. */
    public IOException refusal() {
        return new Refusal(("it is " + noun + ", which this call does not read. " + advice).strip());
    }

    private static String zipWith(String entry) {
        return "(?=PK\\x03\\x04).*?PK\\x03\\x04.{26}(" + entry + ")";
    }
}
