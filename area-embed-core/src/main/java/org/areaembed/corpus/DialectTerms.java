package org.areaembed.corpus;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.Reader;
import java.io.Serializable;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.forms.FormSyntax;
import org.areaembed.internal.io.InputFile;
import org.areaembed.internal.tokens.Folding;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;

/**
 * The terms that are typical of each of some dialects. A term may be a phrase. Immutable.
 *
 * <pre>{@code
 * DialectTerms terms = DialectTerms.of(Map.of("north", List.of("pop", "bubbler"), "south", List.of("coke")));
 * List<String> northern = terms.termsOf("north");
 * }</pre>
 */
public final class DialectTerms implements Serializable {
    private static final long serialVersionUID = 1;

    /** By dialect. */
    private final Map<String, List<String>> terms = new TreeMap<>();

    private DialectTerms(Map<String, ? extends Collection<String>> given) {
        given.forEach((dialect, words) ->
                terms.put(dialect, words.stream().map(String::strip).distinct().toList()));
        if (terms.isEmpty() || terms.values().stream().anyMatch(words -> words.isEmpty() || words.contains(""))) {
            throw new IllegalArgumentException(
                    "There must be at least one dialect, each with terms that are not blank");
        }
    }

    /**
     * {@return terms of your own}
     *
     * @param termsByDialect the terms under each dialect's name
     * @throws IllegalArgumentException if there is no dialect, or one has no term or a blank one
     */
    public static DialectTerms of(Map<String, ? extends Collection<String>> termsByDialect) {
        return new DialectTerms(termsByDialect);
    }

    /**
     * Reads terms in the format of the DAREDS dictionary.
     *
     * @param file JSON Lines in which each object has a {@code dialect} and a {@code word}
     * @return the terms
     * @throws AreaEmbedException if the file cannot be read, is of another form, or has no terms
     */
    public static DialectTerms read(Path file) {
        InputFile.requireReadable(file);
        // Names that differ only in letter case, or in how an accent is typed, are one dialect.
        Map<String, List<String>> terms = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        try (Reader text = InputFile.open(file, StandardCharsets.UTF_8);
                MappingIterator<JsonNode> entries =
                        new ObjectMapper().readerFor(JsonNode.class).readValues(text)) {
            while (entries.hasNextValue()) {
                int line = entries.getCurrentLocation().getLineNr();
                JsonNode entry = entries.nextValue();
                if (entry == null
                        || !entry.path("word").isTextual()
                        || entry.path("dialect").asText("").isBlank()) {
                    throw InputFile.unreadable(file, "line " + line + " needs a \"dialect\" and a \"word\".");
                }
                // DAREDS has a few entries whose word is empty.
                if (!entry.path("word").asText().isBlank()) {
                    terms.computeIfAbsent(
                                    Folding.composed(
                                            entry.path("dialect").asText().strip()),
                                    key -> new ArrayList<>())
                            .add(entry.path("word").asText());
                }
            }
        } catch (JsonProcessingException e) {
            throw InputFile.malformedJson(file.toString(), "JSON Lines", e);
        } catch (IOException e) {
            throw InputFile.failure(file, e);
        }
        if (terms.isEmpty()) {
            throw InputFile.unreadable(file, "it has no terms.");
        }
        return new DialectTerms(terms);
    }

    /** {@return the dialects' names, in alphabetical order} */
    public List<String> dialects() {
        return List.copyOf(terms.keySet());
    }

    /**
     * {@return a dialect's terms, in the order given}
     *
     * @param dialect its name
     * @throws IllegalArgumentException if there is no such dialect
     */
    public List<String> termsOf(String dialect) {
        List<String> found = terms.get(dialect);
        if (found == null) {
            throw new IllegalArgumentException(Check.unknown("dialect", dialect, terms.keySet()));
        }
        return found;
    }

    /**
     * {@return the terms of some dialects alone}
     *
     * @param dialects their names
     * @throws IllegalArgumentException if one is unknown, or none is given
     */
    public DialectTerms only(String... dialects) {
        return new DialectTerms(
                Stream.of(dialects).distinct().collect(Collectors.toMap(dialect -> dialect, this::termsOf)));
    }

    /**
     * Leaves out terms, such as those that a concordance shows to be ambiguous, and dialects that have no others.
     *
     * @param words the terms, in any letter case
     * @return the other terms
     * @throws IllegalArgumentException if none is left
     */
    public DialectTerms without(String... words) {
        List<String> known = words();
        Stream.of(words).filter(word -> !known.contains(word)).forEach(FormSyntax::requirePlain);
        Predicate<String> stays = term -> Stream.of(words).noneMatch(term::equalsIgnoreCase);
        Map<String, List<String>> rest = new HashMap<>(terms);
        rest.replaceAll((dialect, own) -> own.stream().filter(stays).toList());
        rest.values().removeIf(List::isEmpty);
        return new DialectTerms(rest);
    }

    /** {@return every term, once} Give them to {@code Tokenizer.social().phrases(...)} if some are phrases. */
    public List<String> words() {
        return terms.values().stream().flatMap(List::stream).distinct().toList();
    }

    @Override
    public String toString() {
        return Text.count(words().size(), "term") + " of " + Text.count(terms.size(), "dialect") + ": "
                + Text.some(terms.keySet());
    }
}
