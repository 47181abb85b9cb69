"""PV-DBOW, and the whole job, beside pandas, Shapely and gensim on the Texas workload."""
import resource
import time
from collections import Counter

import numpy as np

import peer
from harness import VECTOR_API, WORK, data_folder, describe, java, read_vectors, texas_job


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


job = texas_job(data_folder())
start = time.perf_counter()
tokens = peer.read_and_place(*job)
placed = time.perf_counter()
model = peer.train(tokens)
training, whole = time.perf_counter() - placed, time.perf_counter() - start
gigabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6
objective = objective_on(tokens)
print(f"Python: whole job {whole:.1f} s in {gigabytes:.1f} GB; gensim {training:.1f} s, objective "
      f"{objective(model.dv, dict(zip(model.wv.index_to_key, model.syn1neg))):.3f}", flush=True)

for name, flags in (("No flag", ()), ("Vector API", (VECTOR_API,))):
    seconds = java("Training", *job, WORK, flags=flags)["train"]
    print(f"{name}: PV-DBOW {seconds:.1f} s, {training / seconds:.1f}x, objective "
          f"{objective(read_vectors('areas'), read_vectors('words')):.3f}", flush=True)
    measured = java("WholeJob", *job, WORK, flags=(*flags, "-Xmx1500m"))
    print(f"{name}: whole job in a 1.5 GB heap {whole / measured['wall']:.1f}x ({describe(measured)})", flush=True)
