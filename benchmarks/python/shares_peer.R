# Fits a binomial GAM of place to each variable of a split, on two cores. Usage: Rscript shares_peer.R FILE K
# Prints their mean held-out R2 and millinats.
suppressMessages(library(mgcv))
arguments <- commandArgs(trailingOnly = TRUE)
rows <- read.csv(arguments[1])
variables <- split(rows, rows$variable)

predict_shares <- function(areas) {
  seen <- areas[areas$first + areas$second > 0, ]
  formula <- cbind(first, second) ~ s(x, y, k = min(as.integer(arguments[2]), nrow(seen) - 1))
  fit <- gam(formula, binomial, seen, method = "REML")
  predict(fit, areas, type = "response")
}

score <- function(areas, shares) {
  overall <- sum(areas$first) / sum(areas$first + areas$second)
  term <- function(count, ratio) sum((count * log(ratio))[count > 0])
  gain <- function(p) term(areas$test_first, p / overall) + term(areas$test_second, (1 - p) / (1 - overall))
  uses <- areas$test_first + areas$test_second
  c(gain(shares) / gain(areas$test_first / uses), 1000 * gain(shares) / sum(uses))
}

shares <- parallel::mclapply(variables, predict_shares, mc.cores = 2)
cat(rowMeans(mapply(score, variables, shares)), "\n")
