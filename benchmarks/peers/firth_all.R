source("benchmarks/peers/firth.R")
pairs <- read_pairs("all")
report("loop: largest difference in standard errors", signif(max(timed(function() sapply(pairs, fit_pair), "loop")), 1))
invisible(timed(function() parallel::mclapply(pairs, fit_pair, mc.cores = 2), "forked"))
