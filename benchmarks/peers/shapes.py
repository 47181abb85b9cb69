"""Reads boundaries and places points in them, with json and Shapely."""
import gzip
import json

import numpy as np
import shapely


def read_shapes(areas_file, id_property):
    with (gzip.open if str(areas_file).endswith(".gz") else open)(areas_file, "rb") as file:
        features = json.load(file)["features"]
    ids = np.array([str(feature["properties"][id_property]) for feature in features])
    return ids, [shapely.geometry.shape(feature["geometry"]) for feature in features]


def locate(shapes, longitudes, latitudes):
    """The positions of a shape and a point for each point that lies in one."""
    # Querying by polygon lets Shapely prepare each one, which is its fast direction.
    return shapely.STRtree(shapely.points(longitudes, latitudes)).query(shapes, predicate="contains")
