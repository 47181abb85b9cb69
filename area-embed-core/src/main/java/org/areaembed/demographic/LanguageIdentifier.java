package org.areaembed.demographic;

import java.io.Serializable;
import org.areaembed.AreaEmbedException;

/**
 * Names the language of a text. A lambda will do.
 *
 * <pre>{@code
 * LanguageIdentifier byScript = text -> text.matches("(?s).*[а-я].*") ? "ru" : "en";
 * Posts english = posts.filter("not English", post -> byScript.identify(post.text()).equals("en"));
 * }</pre>
 */
@FunctionalInterface
public interface LanguageIdentifier extends Serializable {
    /**
     * {@return a language code such as "en"}
     *
     * @param text a whole post
     */
    String identify(String text);

    /**
     * {@return the Java port of langid.py} It is safe to share, and serves one thread at a time.
     *
     * @throws AreaEmbedException if the optional dependency com.carrotsearch:langid-java:1.0.0 is missing
     */
    static LanguageIdentifier langid() {
        if (LanguageIdentifier.class.getClassLoader().getResource("com/carrotsearch/labs/langid/LangIdV3.class")
                == null) {
            throw new AreaEmbedException(
                    "langid needs the dependency com.carrotsearch:langid-java:1.0.0. Add it to your project.");
        }
        return new Langid();
    }
}
