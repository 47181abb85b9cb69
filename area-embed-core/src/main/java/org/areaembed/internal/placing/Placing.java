package org.areaembed.internal.placing;

import org.areaembed.text.Posts;

/** Posts, and the rules that give each its area. It is what a {@code PlacedPosts} wraps. */
public record Placing(Posts posts, Locator locator) {}
