"""The counts that a topic model is fitted to: those of the words that at least two documents have."""
import numpy as np
from scipy.io import mmread

from job import FOLDER

_all = mmread(FOLDER / "counts.mtx", spmatrix=False).tocsc()
COUNTS = _all[:, np.diff(_all.indptr) >= 2].tocsr()
