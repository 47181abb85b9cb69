# Fits a binomial GAM of place to each variable of a split, on two cores. Usage: Rscript shares_peer.R FILE METHOD K [VARIABLES]
# Prints the seconds that the fits took, and their mean held-out R2 and millinats.
suppressMessages(library(mgcv))
arguments <- commandArgs(trailingOnly = TRUE)
rows <- read.csv(arguments[1])
variables <- head(split(rows, rows$variable), if (length(arguments) > 3) as.integer(arguments[4]) else Inf)

predict_shares <- function(areas) {
  seen <- areas[areas$first + areas$second > 0, ]
  formula <- cbind(first, second) ~ s(x, y, k = min(as.integer(arguments[3]), nrow(seen) - 1))
  fit <- if (arguments[2] == "gam") gam(formula, binomial, seen, method = "REML") else bam(formula, binomial, seen, discrete = TRUE)
  predict(fit, areas, type = "response")
}

score <- function(areas, shares) {
  overall <- sum(areas$first) / sum(areas$first + areas$second)
  term <- function(count, ratio) sum((count * log(ratio))[count > 0])
  gain <- function(p) term(areas$test_first, p / overall) + term(areas$test_second, (1 - p) / (1 - overall))
  uses <- areas$test_first + areas$test_second
  c(gain(shares) / gain(areas$test_first / uses), 1000 * gain(shares) / sum(uses))
}

seconds <- system.time(shares <- parallel::mclapply(variables, predict_shares, mc.cores = 2))[["elapsed"]]
cat(seconds, rowMeans(mapply(score, variables, shares)), "\n")
