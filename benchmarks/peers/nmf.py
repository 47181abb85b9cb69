from sklearn.decomposition import NMF
from sklearn.feature_extraction.text import TfidfTransformer

from counts import COUNTS
from job import report, timed


def errors():
    weights = TfidfTransformer(sublinear_tf=True).fit_transform(COUNTS)
    return [NMF(count, random_state=1).fit(weights).reconstruction_err_ for count in range(3, 11)]


report("seconds: scikit-learn's", sum(timed(errors)))
