"""Minima of the t-SNE objective in three dimensions. Usage: python tsne_minima.py SEED OUTPUT_FOLDER"""
import numpy as np
from scipy.optimize import minimize
from scipy.spatial.distance import pdist, squareform
from scipy.special import rel_entr
from sklearn.manifold import TSNE
from sklearn.manifold._t_sne import _joint_probabilities, _joint_probabilities_nn
from sklearn.neighbors import NearestNeighbors

from common import coarse, run

PERPLEXITY = 30


def minimum(X, P, dimensions):
    """L-BFGS goes on from scikit-learn's layout, which stops short of a minimum."""
    dof = dimensions - 1

    def objective(flat):
        Y = flat.reshape(-1, dimensions)
        base = 1 / (1 + squareform(pdist(Y, "sqeuclidean")) / dof)
        kernel = base ** ((dof + 1) / 2) * (1 - np.eye(len(Y)))
        Q = kernel / kernel.sum()
        force = (P - Q) * base
        return rel_entr(P, Q).sum(), (2 * (dof + 1) / dof * (force.sum(axis=1)[:, None] * Y - force @ Y)).ravel()

    start = TSNE(dimensions, perplexity=PERPLEXITY, learning_rate=len(X) / 12, random_state=0).fit_transform(X)
    return minimize(objective, start.ravel().astype(float), jac=True, method="L-BFGS-B").fun


def case(rng, rows, neighbours=None):
    # A flat box has few local minima in three dimensions, where clusters have many.
    X = coarse(rng.uniform(size=(rows, 4)) * [6, 3, 1.5, 0.5])
    if neighbours:
        graph = NearestNeighbors(n_neighbors=neighbours).fit(X).kneighbors_graph(mode="distance")
        graph.data **= 2
        P = _joint_probabilities_nn(graph, PERPLEXITY, 0).toarray()
    else:
        P = squareform(_joint_probabilities(squareform(pdist(X, "sqeuclidean")), PERPLEXITY, 0))
    return dict(X=X, kl=minimum(X, P, 3))


def build(rng):
    return dict(exact=case(rng, 100), barnes_hut=case(rng, 250, 3 * PERPLEXITY + 1))


if __name__ == "__main__":
    run("tsne_minima", ["scikit-learn", "scipy"], build)
