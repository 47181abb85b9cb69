from sklearn.decomposition import PCA

from job import rows_of, timed

vectors = rows_of("vectors")
timed(lambda: PCA(3).fit_transform(vectors))
