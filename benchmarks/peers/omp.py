from sklearn.linear_model import OrthogonalMatchingPursuit
from sklearn.preprocessing import scale

from job import rows_of, timed

vectors = rows_of("vectors").astype(float)
# The time does not depend on the response.
response = vectors.sum(axis=1) ** 2
timed(lambda: OrthogonalMatchingPursuit(n_nonzero_coefs=10).fit(scale(vectors), response))
