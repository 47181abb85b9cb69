package org.areaembed.internal.io;

import java.util.regex.Pattern;

/** Knows by their names the files that systems and tools leave beside the data, or have not finished writing. */
final class Litter {
    /** Not every name that begins with an underscore, as Hadoop has it, since files are often named after handles. */
    private static final String FOLDERS_AND_FILES = String.join(
            "|",
            "\\.[^./][^/]*",
            "__MACOSX|__pycache__|@eaDir|\\$RECYCLE\\.BIN|System Volume Information|lost\\+found",
            "_temporary|_spark_metadata|_logs|_impala_insert_staging|_(task_)?tmp\\.[^/]*-?\\d[^/.]*|__magic[^/]*",
            // Safari downloads into a folder.
            "[^/]*\\.download");

    private static final String FILES = String.join(
            "|",
            "thumbs\\.db|desktop\\.ini|Icon\\r|[^/]*:Zone\\.Identifier",
            "_SUCCESS|_(common_)?metadata|_(committed|started)_(vacuum)?\\d+|[^/]*_\\$folder\\$",
            "[^/]*\\.(_COPYING_|inprogress|crdownload|opdownload|part|partial|filepart|aria2|!ut|!qb|te?mp)",
            "~\\$[^/]*|[^/]*~|#[^/]*#|[^/]*\\.(bak|swp|xlk|wbk|lock|crc|md5|sha1|sha256)",
            "(readme|licen[cs]e)(\\.\\w+)?|[^/]*\\.md");

    private static final Pattern LITTER =
            Pattern.compile("(?is)(.*/)?((" + FOLDERS_AND_FILES + ")(/.*)?|" + FILES + ")");

    private Litter() {}

    /** The path is one within the folder or archive that is read, with / between its parts. */
    static boolean is(String path) {
        return LITTER.matcher(path).matches();
    }
}
