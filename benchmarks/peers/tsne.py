import numpy as np
from openTSNE import TSNE
from sklearn.manifold import trustworthiness

from job import report, rows_of, timed

vectors = rows_of("vectors")
# Its other method, interpolation, has no third dimension.
theirs = timed(lambda: TSNE(n_components=3, negative_gradient_method="bh", n_jobs=2, random_state=1).fit(vectors))
for name, layout in ("our trustworthiness", rows_of("layout")), ("openTSNE's", np.array(theirs)):
    report(f"seconds: {name}", round(trustworthiness(vectors, layout, n_neighbors=10), 3))
