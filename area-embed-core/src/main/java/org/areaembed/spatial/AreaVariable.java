package org.areaembed.spatial;

/** A number for some areas, from the library or from a table. */
public interface AreaVariable {
    /** {@return what the numbers measure} */
    String name();

    /**
     * {@return the values for some areas}
     *
     * @param graph the areas, or a selection of those that the variable describes
     * @throws IllegalArgumentException if the variable does not describe these areas
     */
    AreaValues on(AreaGraph graph);
}
