package org.areaembed.corpus;

import java.io.Serializable;

/** An area's posts and known authors. */
record Posters(long posts, int authors, long postsWithAuthor, long postsOfTopAuthor) implements Serializable {
    /** People with one post each. */
    static Posters people(long all, int known) {
        return new Posters(all, known, known, Math.min(1, known));
    }

    /** With most posts unsigned, the few known authors say nothing about the area. */
    boolean knowsAuthors() {
        return 2 * postsWithAuthor > posts;
    }
}
