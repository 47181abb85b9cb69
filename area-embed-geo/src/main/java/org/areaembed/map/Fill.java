package org.areaembed.map;

import java.awt.Color;

/** How an area with a value is painted. */
record Fill(Color color, boolean borrowed) {}
