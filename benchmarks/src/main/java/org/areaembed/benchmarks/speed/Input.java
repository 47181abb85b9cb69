package org.areaembed.benchmarks.speed;

import java.util.List;

/** The data on which jobs are timed. */
enum Input {
    /** Few posts, for testing the command. */
    SAMPLE("Sample"),
    JODEL("Jodel"),
    GEOTEXT("GeoText"),
    NORWEGIAN("Norwegian"),
    BLOGS("Blogs"),
    PENNSYLVANIA("Pennsylvania"),
    SITES_600("600 sites"),
    TEXAS("Texas"),
    TEXAS_23M("Texas × 10"),
    GRID_8K("8,000 areas", "-Xmx4g"),
    GRID_80K("80,000 areas", "-Xmx4g"),
    GRID_240K("240,000 areas");

    /** Real and small, synthetic and large, and two sizes that show growth. */
    static final Input[] USUAL = {JODEL, TEXAS, GRID_8K, GRID_80K};

    final String label;
    private final String flag;

    Input(String label) {
        this(label, "");
    }

    Input(String label, String flag) {
        this.label = label;
        this.flag = flag;
    }

    List<String> flags() {
        return flag.isEmpty() ? List.of() : List.of(flag);
    }
}
