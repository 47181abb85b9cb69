# Firth fits with fastglm, of the pairs that the benchmark wrote.
source("benchmarks/peers/job.R")
suppressMessages(library(fastglm))

read_pairs <- function(name) {
  read_rows <- function(part) as.matrix(read.delim(file.path(folder, paste0(name, "-", part, ".tsv")), header = FALSE))
  successes <- read_rows("successes")
  trials <- read_rows("trials")
  ours <- read_rows("coefficients")
  values <- readBin(file.path(folder, "vectors.f32"), "double", ncol(trials) * (ncol(ours) - 1), size = 4, endian = "big")
  x <- cbind(1, matrix(values, ncol(trials), byrow = TRUE))
  lapply(seq_len(nrow(trials)), function(pair) {
    used <- trials[pair, ] > 0
    list(x = x[used, ], shares = successes[pair, used] / trials[pair, used], trials = trials[pair, used], ours = ours[pair, ])
  })
}

# Returns the largest difference from our coefficients, in standard errors.
fit_pair <- function(pair) {
  fit <- fastglm(pair$x, pair$shares, family = binomial(), weights = pair$trials, firth = TRUE, method = 2)
  max(abs(fit$coefficients - pair$ours) / fit$se)
}
