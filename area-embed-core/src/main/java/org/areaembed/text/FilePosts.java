package org.areaembed.text;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.areaembed.internal.io.Archives;
import org.areaembed.internal.io.InputFile;
import org.areaembed.internal.wording.Text;

/** Posts in files of CSV, JSON Lines or Twitter's JSON, which may be packed or in archives. Each setter returns a copy. */
public final class FilePosts extends Posts {
    private final String source;
    private final List<PostInput> files;
    private final ReadSettings settings;

    /** Whether this is only one of a source's files. */
    private final boolean isPart;

    FilePosts(String source, List<Path> files) {
        this(source, files.stream().map(PostInput::of).toList(), false);
    }

    private FilePosts(String source, List<PostInput> files, boolean isPart) {
        this(source, files, isPart, new ReadSettings(Map.of(), StandardCharsets.UTF_8, true));
    }

    private FilePosts(String source, List<PostInput> files, boolean isPart, ReadSettings settings) {
        this.source = source;
        this.files = files;
        this.isPart = isPart;
        this.settings = settings;
    }

    /** For a cluster's task: one of a source's files, from any file system. It may be empty. */
    public static FilePosts partOf(PostInput file) {
        return new FilePosts(file.name(), List.of(file), true);
    }

    public FilePosts textColumn(String name) {
        return choose(PostColumn.TEXT, name);
    }

    public FilePosts latitudeColumn(String name) {
        return choose(PostColumn.LATITUDE, name);
    }

    public FilePosts longitudeColumn(String name) {
        return choose(PostColumn.LONGITUDE, name);
    }

    public FilePosts authorColumn(String name) {
        return choose(PostColumn.AUTHOR, name);
    }

    /** A column of area ids. Once it is named, an id counts before a point. */
    public FilePosts areaColumn(String name) {
        return choose(PostColumn.AREA, name);
    }

    /** A column of names for {@link #locatingCities}, with or without their state. */
    public FilePosts cityColumn(String name) {
        return choose(PostColumn.CITY, name);
    }

    public FilePosts stateColumn(String name) {
        return choose(PostColumn.STATE, name);
    }

    /** The encoding of files without a byte-order mark. The default is UTF-8. */
    public FilePosts encoding(Charset charset) {
        return new FilePosts(source, files, isPart, new ReadSettings(settings.chosen(), charset, settings.quoted()));
    }

    /** Takes quotes as ordinary text, as many tab-separated files need. */
    public FilePosts withoutQuoting() {
        return new FilePosts(source, files, isPart, new ReadSettings(settings.chosen(), settings.charset(), false));
    }

    /** Every file that is read, those inside archives too. A report's "file 1" is the first. */
    public List<String> fileNames() {
        List<String> names = new ArrayList<>();
        for (PostInput file : files) {
            try {
                if (Archives.isArchive(file.name())) {
                    Archives.forEachIn(file.name(), file.opener().open(), (name, content) -> names.add(name));
                } else {
                    names.add(file.name());
                }
            } catch (IOException e) {
                throw InputFile.failure(file.name(), e);
            }
        }
        return List.copyOf(names);
    }

    /** Files are unpacked and parsed on other threads. The sink gets their rows in order, on the caller's. */
    @Override
    public void scan(Sink sink) {
        try (ReadAhead reading = new ReadAhead(settings)) {
            reading.run(source, files, isPart, sink);
        }
    }

    @Override
    public String toString() {
        return "Posts from " + source + (files.size() > 1 ? " (" + Text.count(files.size(), "file") + ")" : "");
    }

    private FilePosts choose(PostColumn column, String name) {
        Map<PostColumn, String> more = new HashMap<>(settings.chosen());
        more.put(column, name.strip());
        return new FilePosts(source, files, isPart, new ReadSettings(more, settings.charset(), settings.quoted()));
    }
}
