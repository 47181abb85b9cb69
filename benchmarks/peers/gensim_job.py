"""Reads, places and trains with pandas, Shapely and gensim. It does not smooth, reduce or draw."""
import time
from collections import Counter

import numpy as np

import pipeline
from job import AREAS, FOLDER, ID_PROPERTY, POSTS, names_of, report, rows_of


def objective_on(tokens_by_area, sampled=400):
    """Returns the negative-sampling loss per kept token, as a function of area and word vectors."""
    totals = Counter(token for tokens in tokens_by_area.values() for token in tokens)
    words = [word for word, count in totals.items() if count >= 5]
    counts = np.array([totals[word] for word in words], float)
    threshold = 1e-3 * counts.sum()
    keep = np.minimum(1, (np.sqrt(counts / threshold) + 1) * threshold / counts)
    noise = 5 * counts ** 0.75 / (counts ** 0.75).sum()
    areas = np.random.default_rng(1).choice(sorted(tokens_by_area), sampled, replace=False)
    kept = np.array([[uses[word] for word in words] for uses in (Counter(tokens_by_area[a]) for a in areas)]) * keep

    def objective(area_vectors, word_vectors):
        odds = np.array([area_vectors[a] for a in areas]) @ np.array([word_vectors[word] for word in words]).T
        positive = (kept * np.logaddexp(0, -odds)).sum()
        return (positive + kept.sum(axis=1) @ np.logaddexp(0, odds) @ noise) / kept.sum()

    return objective


start = time.perf_counter()
tokens = pipeline.read_and_place(POSTS, AREAS, ID_PROPERTY)
placed = time.perf_counter()
model = pipeline.train(tokens)
report("training", time.perf_counter() - placed)
report("whole", time.perf_counter() - start)

if (FOLDER / "trained-words.f32").exists():
    objective = objective_on(tokens)
    report("training: our loss", round(objective(*(dict(zip(names_of(name), rows_of(name))) for name in ("trained-areas", "trained-words"))), 3))
    report("training: gensim's", round(objective(model.dv, dict(zip(model.wv.index_to_key, model.syn1neg))), 3))
