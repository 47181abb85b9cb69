"""Plain edit distances between sites. It neither finds the segments nor divides by the alignment's length."""
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cdist

from job import POSTS, timed

items = list(zip(*(line.split("\t")[1:] for line in POSTS.read_text(encoding="utf-8").splitlines()[1:])))
timed(lambda: sum(cdist(answers, answers, scorer=Levenshtein.distance, workers=2) for answers in items))
