package org.areaembed.atlas;

/** The works that an atlas may cite, as the manual's bibliography has them. */
enum Work {
    BENJAMINI(
            "Benjamini and Hochberg",
            1995,
            "Yoav Benjamini and Yosef Hochberg",
            "Controlling the false discovery rate: A practical and powerful approach to multiple testing. Journal of the Royal Statistical Society, Series B 57(1), 289–300."),
    HENNIG(
            "Hennig",
            2007,
            "Christian Hennig",
            "Cluster-wise assessment of cluster stability. Computational Statistics & Data Analysis 52(1), 258–271."),
    LEVY(
            "Levy et al.",
            2015,
            "Omer Levy, Yoav Goldberg and Ido Dagan",
            "Improving distributional similarity with lessons learned from word embeddings. Transactions of the Association for Computational Linguistics 3, 211–225."),
    MANTEL(
            "Mantel and Haenszel",
            1959,
            "Nathan Mantel and William Haenszel",
            "Statistical aspects of the analysis of data from retrospective studies of disease. Journal of the National Cancer Institute 22(4), 719–748."),
    MINKA(
            "Minka",
            2001,
            "Thomas P. Minka",
            "Expectation propagation for approximate Bayesian inference. Uncertainty in Artificial Intelligence."),
    ROSENFELD(
            "Rosenfeld and Hinrichs",
            2023,
            "Alex Rosenfeld and Lars Hinrichs",
            "Capturing fine-grained regional differences in language use through voting precinct embeddings. Computational Linguistics 49(4)."),
    VECCHIA(
            "Vecchia",
            1988,
            "Aldo V. Vecchia",
            "Estimation and model identification for continuous spatial processes. Journal of the Royal Statistical Society B 50(2), 297–312."),
    WARD(
            "Ward",
            1963,
            "Joe H. Ward Jr.",
            "Hierarchical grouping to optimize an objective function. Journal of the American Statistical Association 58(301), 236–244.");

    final String citation;
    final String reference;

    Work(String cited, int year, String authors, String rest) {
        citation = "(" + cited + ", " + year + ")";
        reference = authors + " (" + year + "). " + rest;
    }
}
