source("benchmarks/peers/firth.R")
pair <- read_pairs("one")[[1]]
report("seconds: largest difference in standard errors", signif(timed(function() fit_pair(pair)), 1))
