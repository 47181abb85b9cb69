"""Counts each area's words. It splits at spaces, and neither counts people nor looks for copies."""
import duckdb
import numpy as np

from job import AREAS, ID_PROPERTY, POSTS, report, timed
from shapes import locate, read_shapes

_, shapes = read_shapes(AREAS, ID_PROPERTY)


def count():
    with duckdb.connect(config={"threads": 2}) as base:
        base.execute("SET enable_progress_bar = false")
        base.execute("CREATE TABLE posts AS SELECT lat, lon, text FROM read_csv(?)", [str(POSTS)])
        points = base.sql("SELECT lon, lat FROM posts").fetchnumpy()
        area, post = locate(shapes, points["lon"], points["lat"])
        area_of_post = np.full(len(points["lon"]), -1)
        area_of_post[post] = area
        base.register("places", {"area": area_of_post})
        base.execute("""CREATE TABLE counts AS SELECT area, word, count(*) AS uses
                        FROM (SELECT area, unnest(string_split(lower(text), ' ')) AS word FROM posts POSITIONAL JOIN places WHERE area >= 0)
                        GROUP BY ALL""")
        return base.sql("SELECT sum(uses) FROM counts").fetchone()[0]


report("seconds: DuckDB's tokens", timed(count))
