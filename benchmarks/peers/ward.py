import fastcluster
from sklearn.metrics import euclidean_distances
from scipy.spatial.distance import squareform

from job import rows_of, timed

vectors = rows_of("vectors")
timed(lambda: fastcluster.linkage(squareform(euclidean_distances(vectors), checks=False), "ward", preserve_input=False))
