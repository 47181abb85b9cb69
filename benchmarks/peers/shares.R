# A binomial GAM of place for each variable, by mgcv's fastest method.
source("benchmarks/peers/job.R")
suppressMessages(library(mgcv))
rows <- read.csv(file.path(folder, "uses.csv"))
variables <- split(rows, rows$variable)
fit_shares <- function(areas) {
  fitted(bam(cbind(first, second) ~ s(x, y, k = min(150, nrow(areas) - 1)), binomial, areas, discrete = TRUE))
}
invisible(timed(function() fit_shares(variables[[1]]), "one"))
invisible(timed(function() parallel::mclapply(variables, fit_shares, mc.cores = 2), "all"))
