# What the benchmark tells a peer, and how the peer answers.
folder <- commandArgs(trailingOnly = TRUE)[1]
report <- function(name, value) cat(name, "\t", format(value, digits = 10), "\n", sep = "")

# Reports the median of as many calls as fit into about five seconds, and returns the last result.
timed <- function(work, name = "seconds") {
  times <- c()
  while (sum(times) < 5 && length(times) < 9) times <- c(times, system.time(result <- work())[["elapsed"]])
  report(name, median(times))
  result
}
