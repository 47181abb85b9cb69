from job import AREAS, ID_PROPERTY, timed
from shapes import read_shapes

timed(lambda: read_shapes(AREAS, ID_PROPERTY))
