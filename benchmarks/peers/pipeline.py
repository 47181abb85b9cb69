"""The pipeline that area-embed is measured against: pandas, Shapely and gensim."""
import random

import pandas as pd
from gensim.models.doc2vec import Doc2Vec, TaggedDocument

from shapes import locate, read_shapes

DOCUMENT_TOKENS = 1000


def read_and_place(posts_file, areas_file, id_property):
    """Returns each area's tokens, by area id."""
    ids, shapes = read_shapes(areas_file, id_property)
    posts = pd.read_csv(posts_file, keep_default_na=False)
    area, post = locate(shapes, posts.lon, posts.lat)
    texts = posts.text.iloc[post].groupby(ids[area]).agg(" ".join)
    return {area_id: text.lower().split() for area_id, text in texts.items()}


def train(tokens_by_area, seed=1, threads=2):
    """PV-DBOW on long documents, which is far faster in gensim than one document per post."""
    documents = [TaggedDocument(tokens[start:start + DOCUMENT_TOKENS], [area])
                 for area, tokens in tokens_by_area.items() for start in range(0, len(tokens), DOCUMENT_TOKENS)]
    # gensim does not shuffle, and its similarities are worse when each area comes in one run.
    random.Random(seed).shuffle(documents)
    return Doc2Vec(documents, dm=0, vector_size=300, negative=5, min_count=5, sample=1e-3, epochs=10,
                   workers=threads, seed=seed)
