package org.areaembed.demographic;

import java.util.Collection;
import java.util.Set;
import org.areaembed.internal.wording.Check;

/**
 * What a tool earned on one message, out of what it could. A group's score is the one sum over the other.
 *
 * @param earned such as the edges that a parser found
 * @param possible such as all annotated edges
 */
public record Score(double earned, double possible) {
    /**
     * A dependency between two tokens of a message.
     *
     * @param head the position of the governing token
     * @param dependent the position of the other
     * @param label the relation, such as "nsubj"
     */
    public record Edge(int head, int dependent, String label) {}

    /**
     * Makes a score.
     *
     * @param earned any number within ±10¹⁵
     * @param possible from 0 to 10¹⁵
     * @throws IllegalArgumentException if either is out of range or NaN
     */
    public Score {
        Check.range("earned", earned, -1e15, 1e15);
        Check.range("possible", possible, 0, 1e15);
    }

    /**
     * {@return a score that is averaged over messages}
     *
     * @param value any finite number
     */
    public static Score of(double value) {
        return new Score(value, 1);
    }

    /**
     * {@return a score whose average is an accuracy}
     *
     * @param isRight whether the tool was right about the message
     */
    public static Score of(boolean isRight) {
        return of(isRight ? 1 : 0);
    }

    /**
     * {@return the annotated edges that a parser found with their labels, out of all annotated edges}
     *
     * @param annotated the right edges, which may cover only part of the message
     * @param parsed the parser's edges; those that are not annotated cost nothing
     */
    public static Score labeledRecall(Collection<Edge> annotated, Collection<Edge> parsed) {
        Set<Edge> wanted = Set.copyOf(annotated);
        return new Score(
                (double) wanted.stream().filter(Set.copyOf(parsed)::contains).count(), wanted.size());
    }
}
