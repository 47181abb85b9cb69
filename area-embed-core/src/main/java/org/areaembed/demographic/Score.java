package org.areaembed.demographic;

import java.util.Collection;
import java.util.Set;
import org.areaembed.internal.wording.Check;

/** What a tool earned on one message, out of what it could. A group's score is the one sum over the other. */
public record Score(double earned, double possible) {
    /** A dependency between two tokens of a message, by their positions. */
    public record Edge(int head, int dependent, String label) {}

    public Score {
        Check.range("earned", earned, -1e15, 1e15);
        Check.range("possible", possible, 0, 1e15);
    }

    /** For any number that is to be averaged over messages. */
    public static Score of(double value) {
        return new Score(value, 1);
    }

    public static Score of(boolean isRight) {
        return of(isRight ? 1 : 0);
    }

    /** The annotated edges that a parser found with their labels. Its other edges cost nothing, so the annotation may be partial. */
    public static Score labeledRecall(Collection<Edge> annotated, Collection<Edge> parsed) {
        Set<Edge> wanted = Set.copyOf(annotated);
        return new Score(
                (double) wanted.stream().filter(Set.copyOf(parsed)::contains).count(), wanted.size());
    }
}
