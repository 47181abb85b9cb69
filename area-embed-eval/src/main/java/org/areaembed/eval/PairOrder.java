package org.areaembed.eval;

/** How a {@link SocialAxis} ranks pairs. Every score comes from Firth regressions of a pair's share, and higher is closer. */
public enum PairOrder {
    /** The share of the pair's explainable deviance that the axis's expression explains. The default. */
    EXPRESSION,
    /** From Rosenfeld and Hinrichs (2023): the relative fall in AIC from the whole vector to the axis's coordinates. */
    COORDINATES_AIC,
    /** From Rosenfeld and Hinrichs (2023): the relative rise in pseudo-R² from the whole vector to the axis's coordinates. */
    COORDINATES_R2,
    /** From Rosenfeld and Hinrichs (2023): the relative fall in AIC from the whole vector to the variable alone. */
    VARIABLE_AIC,
    /** From Rosenfeld and Hinrichs (2023): the relative rise in pseudo-R² from the whole vector to the variable alone. */
    VARIABLE_R2
}
