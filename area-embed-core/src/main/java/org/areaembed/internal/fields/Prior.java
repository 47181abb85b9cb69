package org.areaembed.internal.fields;

/**
 * How much each part of the log odds varies from area to area, before any count is seen.
 *
 * @param spatial the variance of the surface
 * @param own that of each area's own departure, which keeps a city from dictating its surroundings
 * @param learned that of each coefficient whose size is learned from the data
 */
record Prior(Field field, double spatial, double own, double learned) {
    /** The variance in an area that no other area tells anything about. */
    double independent(int area) {
        return own + spatial * field.rest[area];
    }
}
