package org.areaembed.internal.formats;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;

/** Files for the tests of formats. Those in the folder formats come from reference/formats.py. */
final class Samples {
    private Samples() {}

    static Path resource(String name) {
        return Path.of(
                System.getProperty("areaembed.root"), "integrations/area-embed-formats/src/test/resources", name);
    }

    static List<Post> posts(Path file) {
        List<Post> posts = new ArrayList<>();
        Posts.read(file).forEach(posts::add);
        return posts;
    }

    static List<String> texts(Path file) {
        return posts(file).stream().map(Post::text).toList();
    }
}
