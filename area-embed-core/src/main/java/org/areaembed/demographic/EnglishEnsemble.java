package org.areaembed.demographic;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.text.Post;
import org.areaembed.text.PostFilter;

/**
 * The ensemble of Blodgett, Green and O'Connor (2016): a text is English if an identifier says so, or if at least 90% of it
 * is in the language of the model's English groups. As a filter, it keeps English posts. Immutable, and as safe to share
 * between threads as its identifier.
 *
 * <pre>{@code
 * EnglishEnsemble ensemble = EnglishEnsemble.of(LanguageIdentifier.langid(), DemographicModel.load(file));
 * Posts english = posts.filter("not English", ensemble);
 * }</pre>
 */
public final class EnglishEnsemble implements PostFilter {
    private static final long serialVersionUID = 1;
    private static final double LEAST_SHARE = 0.9;

    /** Its authors' ranges of emoji and symbols; and handles and links, which are in no language. */
    private static final Pattern NO_LANGUAGE = Pattern.compile(
            "[\\x{10000}-\\x{1FFFF}\\x{30000}-\\x{10FFFF}\\u2500-\\u2BFF\\uE000-\\uEFFF\\u200B-\\u200D\\uFE0E\\uFE0F]|@\\w+|https?://\\S+");

    private final LanguageIdentifier identifier;
    private final DemographicModel model;
    private final List<Integer> english;

    private EnglishEnsemble(LanguageIdentifier identifier, DemographicModel model, List<Integer> english) {
        this.identifier = identifier;
        this.model = model;
        this.english = english;
    }

    /**
     * {@return the ensemble with the published model, whose Asian group has taken up the other languages}
     *
     * @param identifier calls English "en"
     * @param twitterAae from {@link DemographicModel#readTwitterAae}
     * @throws IllegalArgumentException if the model lacks the published groups
     */
    public static EnglishEnsemble of(LanguageIdentifier identifier, DemographicModel twitterAae) {
        return of(identifier, twitterAae, List.of("African-American", "Hispanic", "White"));
    }

    /**
     * {@return the ensemble with any model in which a group has taken up the other languages}
     *
     * @param identifier calls English "en"
     * @param model the model
     * @param englishGroups its groups other than that one
     * @throws IllegalArgumentException if a group is unknown, or none or all are listed
     */
    public static EnglishEnsemble of(
            LanguageIdentifier identifier, DemographicModel model, List<String> englishGroups) {
        List<Integer> english = englishGroups.stream()
                .map(group -> DemographicModel.indexOf(group, model.groups()))
                .distinct()
                .toList();
        int most = model.groups().size() - 1;
        Check.range("The number of English groups", english.size(), 1, most);
        return new EnglishEnsemble(identifier, model, english);
    }

    /** The text as both parts see it. */
    static String cleaned(String text) {
        return NO_LANGUAGE.matcher(text).replaceAll("").strip();
    }

    /**
     * {@return whether the identifier alone calls a text English}
     *
     * @param text its emoji, symbols, handles and links are removed first
     */
    public boolean isEnglishByBaseline(String text) {
        return identifier.identify(cleaned(text)).equals("en");
    }

    /**
     * {@return whether the identifier or the model calls a text English}
     *
     * @param text its emoji, symbols, handles and links are removed first
     */
    public boolean isEnglish(String text) {
        Predicate<double[]> isMostlyEnglish =
                mixture -> english.stream().mapToDouble(group -> mixture[group]).sum() >= LEAST_SHARE;
        return isEnglishByBaseline(text)
                || model.infer(cleaned(text)).filter(isMostlyEnglish).isPresent();
    }

    @Override
    public boolean keeps(Post post) {
        return isEnglish(post.text());
    }

    @Override
    public String toString() {
        return "English by " + Text.nameOf(identifier) + ", or by "
                + model.provenance().method();
    }
}
