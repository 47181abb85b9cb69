source("benchmarks/peers/job.R")
suppressMessages(library(Matrix))
counts <- as(readMM(file.path(folder, "counts.mtx")), "CsparseMatrix")
counts <- counts[, diff(counts@p) >= 2]

# The weights of scikit-learn's TfidfTransformer, with sublinear_tf.
weights <- counts
weights@x <- 1 + log(weights@x)
weights <- weights %*% Diagonal(x = 1 + log((1 + nrow(counts)) / (1 + diff(counts@p))))
weights <- as(Diagonal(x = 1 / sqrt(rowSums(weights^2))) %*% weights, "CsparseMatrix")

models <- timed(function() lapply(3:10, function(count) RcppML::nmf(weights, count, seed = 1, verbose = FALSE)))
part <- function(model, name) if (isS4(model)) slot(model, name) else model[[name]]
error_of <- function(model) norm(as.matrix(weights) - part(model, "w") %*% (part(model, "d") * part(model, "h")), "F")
report("seconds: RcppML's", sum(sapply(models, error_of)))
