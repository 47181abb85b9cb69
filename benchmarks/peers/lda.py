import copy

import numpy as np
from scipy.special import digamma
from sklearn.decomposition import LatentDirichletAllocation

from counts import COUNTS
from job import report, rows_of, timed

theirs = timed(lambda: LatentDirichletAllocation(3, max_iter=200, n_jobs=2, random_state=1).fit(COUNTS))
# scikit-learn scores our components too, so that both perplexities have one definition.
ours = copy.copy(theirs)
ours.components_ = rows_of("lda").astype(float)
ours.exp_dirichlet_component_ = np.exp(digamma(ours.components_) - digamma(ours.components_.sum(axis=1, keepdims=True)))
for name, model in ("our perplexity", ours), ("scikit-learn's", theirs):
    report(f"seconds: {name}", round(model.perplexity(COUNTS), 2))
