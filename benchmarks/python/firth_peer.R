# Fits each pair that FirthFits wrote with brglm2 at its defaults. Usage: Rscript firth_peer.R FOLDER
# Prints a line for each: its seconds, and the largest difference from our coefficients in standard errors.
library(brglm2)
folder <- commandArgs(trailingOnly = TRUE)[1]
read_rows <- function(name) as.matrix(read.delim(file.path(folder, name), header = FALSE))
successes <- read_rows("successes.tsv")
trials <- read_rows("trials.tsv")
ours <- read_rows("coefficients.tsv")
values <- readBin(file.path(folder, "areas.f32"), "double", ncol(trials) * (ncol(ours) - 1), size = 4, endian = "big")
X <- cbind(1, matrix(values, ncol(trials), byrow = TRUE))

for (pair in seq_len(nrow(trials))) {
  used <- trials[pair, ] > 0
  x <- X[used, ]
  y <- cbind(successes[pair, used], trials[pair, used] - successes[pair, used])
  seconds <- system.time(fit <- brglmFit(x, y, family = binomial(), control = list(type = "AS_mean")))[["elapsed"]]
  errors <- sqrt(diag(chol2inv(qr.R(fit$qr))))
  cat(seconds, max(abs(fit$coefficients - ours[pair, ]) / errors), "\n")
}
