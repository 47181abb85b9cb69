package org.areaembed.internal.canvas;

/** A finished canvas, and what made it, which is saved inside its file. */
public record Drawing(Canvas canvas, String description) {}
