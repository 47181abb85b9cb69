package org.areaembed.internal.change;

/**
 * What a scan found for one form.
 *
 * @param score the deviance against no change, where it changed most
 * @param factor by how much its odds were multiplied there; where it both rose and fell, this is the rise
 * @param rose an area in the part of the map where it rose, if that part stands out
 */
public record Shift(double score, double p, double factor, int rose, int fell) {
    public static final int NOWHERE = -1;
}
