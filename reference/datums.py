"""The library's table of datums, from PROJ's copy of the EPSG dataset. Usage: python datums.py OUTPUT_FILE.tsv

Each datum gets one shift to WGS 84, and the boxes in which that shift agrees with whichever one PROJ picks there.
A datum that PROJ cannot shift is left out, and so the library refuses it.
"""
import re
import sqlite3
import sys
import warnings
from pathlib import Path

import numpy as np
from pyproj import CRS, Geod, Transformer, datadir
from pyproj.exceptions import CRSError, ProjError
from pyproj.transformer import TransformerGroup

warnings.simplefilter("ignore")
METERS = 22  # Leaves room for what lies between the points that are tried.
NO_SHIFT_METERS = 5
GEOD = Geod(ellps="WGS84")
DATABASE = sqlite3.connect(Path(datadir.get_data_dir()) / "proj.db")

# By geographic system: the usual shift for the whole country, where the dataset has several.
USUAL = {
    4149: [674.374, 15.056, 405.346], 4150: [674.374, 15.056, 405.346],
    4277: [446.448, -125.157, 542.06, 0.15, 0.247, 0.842, -20.489],
    4314: [598.1, 73.7, 418.2, 0.202, 0.045, -2.455, 6.7],
    4289: [565.417, 50.3319, 465.552, -0.398957, 0.343988, -1.8774, 4.0725],
    4312: [577.326, 90.129, 463.919, 5.137, 1.474, 5.297, 2.4232],
    4313: [-106.869, 52.2978, -103.724, 0.3366, -0.457, 1.8422, -1.2747],
    4275: [-168, -60, 320], 4807: [-168, -60, 320], 4230: [-87, -98, -121],
    4265: [-104.1, -49.1, -9.9, 0.971, -2.917, 0.714, -11.68],
    4299: [482.5, -130.6, 564.6, -1.042, -0.214, -0.631, 8.15], 4300: [482.5, -130.6, 564.6, -1.042, -0.214, -0.631, 8.15],
    4124: [414.1, 41.3, 603.1, -0.855, 2.141, -7.023, 0], 4123: [-96.062, -82.428, -121.753, 4.801, 0.345, -1.376, 1.496],
    4121: [-199.87, 74.79, 246.62], 4284: [23.57, -140.95, -79.8, 0, 0.35, 0.79, -0.22], 4267: [-8, 160, 176],
    4618: [-67.35, 3.88, -38.22], 4301: [-146.414, 507.337, 680.507],
    4202: [-117.808, -51.536, 137.784, 0.303, 0.446, 0.234, -0.29], 4203: [-117.763, -51.51, 139.061, 0.292, 0.443, 0.277, -0.191],
    4272: [59.47, -5.04, 187.44, 0.47, -0.1, 1.024, -4.5993],
}
# The dataset relates some of these to nothing, but they follow the ITRF, as WGS 84 does.
LIKE_WGS84 = re.compile("WGS 84|China Geodetic Coordinate System 2000|NAD83|SIRGAS|ETRS89")
# Files from the Balkans bear the name of Austria's datum, but have a shift of their own.
NAMESAKES = {4312, 4805}


def key(name):
    """As Datums.keyOf has it."""
    return re.sub("[^a-z0-9+]", "", re.sub("^d_", "", name.lower()))


def names_of(crs):
    code = str(crs.datum.to_json_dict()["id"]["code"])
    names = {crs.datum.name, crs.datum.name.removesuffix(" ensemble")}
    names.update(name for name, in DATABASE.execute(
        "select alt_name from alias_name where table_name = 'geodetic_datum' and auth_name = 'EPSG' and code = ?", [code]))
    for form in "WKT1_ESRI", "WKT1_GDAL":
        try:
            names.update(re.findall(r'DATUM\["([^"]*)"', crs.to_wkt(form)))
        except CRSError:
            pass
    return {key(name) for name in names}


def boxes_of(area):
    west, south, east, north = area.bounds
    return [(west, south, east, north)] if west < east else [(west, south, 180, north), (-180, south, east, north)]


def grown(box, degrees):
    return max(box[0] - degrees, -180), max(box[1] - degrees, -90), min(box[2] + degrees, 180), min(box[3] + degrees, 90)


def grid(box, steps):
    shares = np.linspace(0.001, 0.999, steps)
    return np.meshgrid(box[0] + shares * (box[2] - box[0]), box[1] + shares * (box[3] - box[1]))


def shifted(crs, shift, longitude, latitude):
    if not shift:
        return longitude, latitude
    helmert = " ".join(f"+{name}={value}" for name, value in zip(["x", "y", "z", "rx", "ry", "rz", "s"], shift))
    return Transformer.from_pipeline(
        f"+proj=pipeline +step +proj=cart +a={crs.ellipsoid.semi_major_metre} +b={crs.ellipsoid.semi_minor_metre} "
        f"+step +proj=helmert {helmert} +convention=position_vector +step +inv +proj=cart +ellps=WGS84").transform(longitude, latitude)


def operations_of(crs):
    try:
        return TransformerGroup(crs, 4326, allow_ballpark=False, always_xy=True).transformers
    except IndexError:
        # pyproj trips over a best operation that PROJ cannot run, so only the one that PROJ picks is to be had.
        one = Transformer.from_crs(crs, 4326, allow_ballpark=False, always_xy=True)
        one.transform(*np.mean(np.reshape(boxes_of(crs.area_of_use)[0], (2, 2)), axis=0))
        return [one.get_last_used_operation()]


def shift_and_boxes(code, crs):
    """No shift and no boxes mean that the datum is as good as WGS 84 everywhere."""
    if code == 4326:
        return [], []
    operations = operations_of(crs)
    boxes = sorted({box for each in operations if each.area_of_use for box in boxes_of(each.area_of_use)})
    if not boxes:
        return ([], []) if LIKE_WGS84.match(crs.name) else None
    # Maps reach a little beyond their country, and some take in its neighbors.
    areas_of_use, boxes = boxes, boxes + [grown(box, degrees) for box in boxes for degrees in ((0.1,) if code in NAMESAKES else (0.1, 1, 10))]
    longitude, latitude = np.concatenate([np.reshape(grid(box, 30), (2, -1)) for box in boxes], axis=1)
    degrees = np.degrees(crs.axis_info[0].unit_conversion_factor)
    meridian = np.degrees(crs.prime_meridian.longitude * crs.prime_meridian.unit_conversion_factor)
    expected = Transformer.from_crs(crs, 4326, always_xy=True).transform((longitude - meridian) / degrees, latitude / degrees)

    def errors(shift):
        return GEOD.inv(*shifted(crs, shift, longitude, latitude), *expected)[2]

    def agreeing(shift):
        off = errors(shift)
        return [box for box in boxes if off[(box[0] <= longitude) & (longitude <= box[2]) & (box[1] <= latitude) & (latitude <= box[3])].max() < METERS]

    if errors([]).max() < NO_SHIFT_METERS and abs(crs.ellipsoid.semi_major_metre - 6378137) < 1:
        return [], []
    stated = {tuple(step.towgs84) for each in operations
              for step in each.operations or [] if step.towgs84 and not step.name.startswith("Inverse")}
    candidates = [USUAL[code]] if code in USUAL else [[float(f"{value:.7g}") for value in shift] for shift in sorted(stated) if any(shift)]
    if not candidates:
        return None
    shift = min(candidates, key=lambda each: (-sum((box[2] - box[0]) * (box[3] - box[1]) for box in agreeing(each) if box in areas_of_use), np.median(errors(each))))
    good = agreeing(shift)
    outer = [box for box in good if not any(
        other != box and other[0] <= box[0] and other[1] <= box[1] and other[2] >= box[2] and other[3] >= box[3] for other in good)]
    return (shift, outer) if outer else None


names, rows = {}, {}
for code, datum in DATABASE.execute("select cast(code as int), datum_code from geodetic_crs where auth_name = 'EPSG' "
                                    "and type = 'geographic 2D' and not deprecated order by 1").fetchall():
    if datum not in names:
        crs = CRS.from_epsg(code)
        names[datum] = names_of(crs)
        try:
            if found := shift_and_boxes(code, crs):
                rows[datum] = crs, *found
        except ProjError:
            if LIKE_WGS84.match(crs.name):
                rows[datum] = crs, [], []

with open(sys.argv[1], "w") as file:
    file.write("# Made by reference/datums.py: names, the ellipsoid's two axes, the shift, and boxes (west, south, east, north).\n")
    for datum, (crs, shift, boxes) in rows.items():
        # A name that two datums share says nothing, unless neither needs a shift.
        rivals = [names[other] for other in names if other != datum and (shift or other not in rows or rows[other][1])]
        if own := sorted(names[datum].difference(*rivals)):
            axes = f"{crs.ellipsoid.semi_major_metre:.1f} {crs.ellipsoid.semi_minor_metre:.1f}"
            file.write("\t".join([" ".join(own), axes, " ".join(map(str, shift)), " ".join(f"{edge:g}" for box in boxes for edge in box)]) + "\n")
