"""How far away, in km, the most similar municipalities lie, by our vectors and by gensim's on the same tokens."""
import sys
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np
from sklearn.metrics.pairwise import cosine_similarity, haversine_distances

from harness import WORK, data_folder, java, read_vectors

sys.path.append(str(Path(__file__).parent.parent / "peers"))
import pipeline

SEEDS = range(1, 6)

data = data_folder()
java("SameTokens", data / "swiss-jodel/posts.csv.gz", data / "swiss-areas/municipalities.geojson", "id", WORK, len(SEEDS))
tokens, posts, points = defaultdict(list), Counter(), {}
for line in (WORK / "tokens.tsv").read_text(encoding="utf-8").splitlines():
    area, latitude, longitude, text = line.split("\t")
    tokens[area] += text.split()
    posts[area] += 1
    points[area] = float(latitude), float(longitude)
areas = [area for area in posts if posts[area] >= 10]
kilometers = 6371 * haversine_distances(np.radians([points[area] for area in areas]))


def neighbor_distance(vectors):
    rows = np.array([vectors[area] for area in areas])
    similarity = cosine_similarity(rows - rows.mean(axis=0))
    np.fill_diagonal(similarity, -np.inf)
    return np.take_along_axis(kilometers, np.argsort(-similarity)[:, :5], axis=1).mean()


ours = np.array([neighbor_distance(read_vectors(f"areas{seed}")) for seed in SEEDS])
theirs = np.array([neighbor_distance(pipeline.train(tokens, seed).dv) for seed in SEEDS])
print(f"{len(areas)} municipalities; chance {kilometers.sum() / len(areas) / (len(areas) - 1):.1f}")
print(f"area-embed {ours.round(1)}, mean {ours.mean():.1f}")
print(f"gensim     {theirs.round(1)}, mean {theirs.mean():.1f}")
print(f"ratio {ours.mean() / theirs.mean():.3f}")
