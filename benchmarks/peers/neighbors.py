from libpysal.weights import Rook

from job import AREAS, ID_PROPERTY, timed
from shapes import read_shapes

_, shapes = read_shapes(AREAS, ID_PROPERTY)
timed(lambda: Rook.from_iterable(shapes, silence_warnings=True))
