package org.areaembed.atlas;

/** One part of a study, already computed, which can say what it shows. */
@FunctionalInterface
interface Chapter {
    /** The share of its findings that a search may owe to chance. */
    double FALSE_DISCOVERY_RATE = 0.05;

    void writeTo(Draft draft);
}
