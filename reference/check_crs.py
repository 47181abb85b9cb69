"""Checks that every coordinate system which the library accepts lands within 25 m of PROJ.

Usage, from the project's root:
    mvn -q -pl area-embed-geo -am test-compile dependency:build-classpath -Dmdep.outputFile=target/classpath
    python reference/check_crs.py area-embed-geo/target/classes:area-embed-geo/target/test-classes:$(cat area-embed-geo/target/classpath) CASES.tsv

CASES.tsv keeps PROJ's answers, which take minutes, and is made if it is missing. The exit status is 1 if anything is off.
A system that is off only in its shift belongs in unshiftable.tsv, which is beside datums.tsv.
"""
import random
import re
import subprocess
import sys
import warnings
from collections import defaultdict
from pathlib import Path

import numpy as np
from pyproj import CRS, Geod, Transformer
from pyproj.database import query_crs_info
from pyproj.exceptions import CRSError, ProjError

warnings.simplefilter("ignore")
METERS = 25
STEPS = 5
GEOD = Geod(ellps="WGS84")
PARAMETER = re.compile(r',PARAMETER\["([^"]*)",([^\]]*)\]')
SPHEROID = re.compile(r'SPHEROID\[(?:[^\[\]]|\[[^\]]*\])*\]')


def points_over(area):
    """Reaches almost to the corners."""
    west, south, east, north = area.bounds
    shares = np.linspace(0.02, 0.98, STEPS)
    longitude, latitude = np.meshgrid(west + shares * ((east - west) % 360 or 360), south + shares * (north - south))
    return (longitude.ravel() + 180) % 360 - 180, latitude.ravel()


def texts_of(crs):
    for form in "WKT1_ESRI", "WKT1_GDAL":
        try:
            yield form, crs.to_wkt(form)
        except CRSError:
            pass  # This form cannot express it.


def numbers_for(system, points, to_wgs84):
    """x, y, longitude and latitude in turn. Without to_wgs84 the datum is kept, as with datumShift(0, 0, 0)."""
    try:
        return " ".join(f"{value:.12g}" for value in rows_for(CRS(system), points, to_wgs84).ravel())
    except (CRSError, ProjError):
        return ""


def rows_for(crs, points, to_wgs84):
    base = crs.geodetic_crs
    degrees = np.degrees(base.axis_info[0].unit_conversion_factor)
    meridian = np.degrees(base.prime_meridian.longitude * base.prime_meridian.unit_conversion_factor)
    own = ((points[0] - meridian + 180) % 360 - 180) / degrees, points[1] / degrees
    projection = Transformer.from_crs(base, crs.source_crs if crs.is_bound else crs, always_xy=True)
    x, y = projection.transform(*own)
    longitude, latitude = projection.transform(x, y, direction="INVERSE")
    rows = np.column_stack([x, y, longitude * degrees + meridian, latitude * degrees])
    # Where PROJ cannot undo its own projection, it has no answer.
    usable = GEOD.inv(*points, rows[:, 2], rows[:, 3])[2] < 5
    if to_wgs84:
        rows[:, 2], rows[:, 3] = Transformer.from_crs(crs, 4326, always_xy=True).transform(x, y)
    return rows[usable & np.isfinite(rows).all(axis=1)]


def variations(text, rng):
    """What people make of a system: each parameter changed or left out, a parameter added, a sphere, and a stated shift."""
    text = re.sub(r',AUTHORITY\[[^\]]*\]', "", re.sub(r'^PROJCS\["[^"]*"', 'PROJCS["custom"', text))
    found = list(PARAMETER.finditer(text))
    for each in found:
        name, value = each[1].lower(), float(each[2])
        changed = value * 0.999 if "scale" in name else value + 5000 if "false" in name else value + rng.choice([-3, 2])
        yield f"other {name}", text[:each.start(2)] + repr(changed) + text[each.end(2):], False
        yield f"no {name}", text[:each.start()] + text[each.end():], False
    for name, value in ("Scale_Factor", 0.999), ("Latitude_Of_Origin", 10), ("Standard_Parallel_1", 20), ("Standard_Parallel_2", 30):
        if found and name.lower() not in text.lower():
            yield f"added {name.lower()}", f'{text[:found[-1].end()]},PARAMETER["{name}",{value}]{text[found[-1].end():]}', False
    unknown = re.sub(r'DATUM\["[^"]*"', 'DATUM["custom"', re.sub(r'GEOGCS\["[^"]*"', 'GEOGCS["custom"', text))
    yield "sphere", SPHEROID.sub('SPHEROID["Sphere",6371000,0]', unknown), False
    for shift in "0,0,0", "-87,-98,-121", "446.448,-125.157,542.06,0.15,0.247,0.842,-20.489":
        yield "TOWGS84", SPHEROID.sub(lambda spheroid: f"{spheroid[0]},TOWGS84[{shift}]", unknown), True


def cases():
    rng = random.Random(1)
    by_method = defaultdict(list)
    for authority in "EPSG", "ESRI":
        for code in sorted({info.code for info in query_crs_info(authority, ["PROJECTED_CRS", "GEOGRAPHIC_2D_CRS"], allow_deprecated=True)}):
            label = f"{authority}:{code}"
            crs = CRS(label)
            # A few outdated systems have no area of their own.
            points = points_over((crs if crs.area_of_use.west >= -180 else crs.geodetic_crs).area_of_use)
            names = [("code", label), *texts_of(crs)]
            for to_wgs84 in True, False:
                by_code = numbers_for(crs, points, to_wgs84)
                for form, name in names:
                    yield label, form, to_wgs84, name, by_code or numbers_for(name, points, to_wgs84)
            for form, text in names[1:]:
                if method := re.search(r'PROJECTION\["([^"]*)"', text):
                    by_method[form, method[1], text.count("PARAMETER")].append((label, text, points))
    for systems in by_method.values():
        for label, text, points in rng.sample(systems, min(6, len(systems))):
            for change, varied, to_wgs84 in variations(text, rng):
                if numbers := numbers_for(varied, points, to_wgs84):
                    yield f"{label} with {change}", "variation", to_wgs84, varied, numbers


classpath, file = sys.argv[1], Path(sys.argv[2])
if not file.exists():
    file.write_text("".join(f"{label}\t{kind}\t{'' if to_wgs84 else 'unshifted'}\t{name}\t{numbers}\n"
                            for label, kind, to_wgs84, name, numbers in cases()))
answers = subprocess.run(["java", "-cp", classpath, "org.areaembed.internal.coordinates.ConvertPoints", file],
                         stdout=subprocess.PIPE, text=True, check=True).stdout.splitlines()
totals = defaultdict(lambda: dict(accepted=0, refused=0, points=0, worst=0.0))
failures = 0
for line, answer in zip(file.read_text().splitlines(), answers, strict=True):
    label, kind, shift, name, numbers = line.split("\t")
    total = totals[kind, shift]
    expected = np.array(numbers.split(), float).reshape(-1, 4)
    ours = np.array([] if answer == "refused" else answer.split(), float).reshape(-1, 2)
    converted = np.isfinite(ours[:, 0])
    if answer == "refused" or (len(ours) and not converted.any()):
        total["refused"] += 1
        continue
    # A system that is accepted although PROJ has no answer for it is a failure too.
    off = GEOD.inv(*ours[converted].T, *expected[converted, 2:].T)[2] if len(ours) else np.array([np.inf])
    if len(ours) and off.max() >= METERS and kind.startswith("WKT") and not shift:
        # An outdated code often has no shift, while its text also describes the system that replaced it.
        by_text = Transformer.from_crs(CRS(name), 4326, always_xy=True).transform(*expected[converted, :2].T)
        off = GEOD.inv(*ours[converted].T, *by_text)[2]
    total.update(accepted=total["accepted"] + 1, points=total["points"] + len(off), worst=max(total["worst"], off.max()))
    if not off.max() < METERS:
        failures += 1
        print(f"OFF by {off.max():.0f} m at {(~(off < METERS)).sum()} of {len(off)} points: {label} {kind} {shift}",
              *re.findall(r'(?:PROJCS|DATUM|PROJECTION)\["([^"]*)"', name))
for (kind, shift), total in totals.items():
    print(f"{kind:10} {shift:10} {total['accepted']:5} accepted, {total['refused']:5} refused, "
          f"{total['points']:6} points, at worst {total['worst']:.1f} m")
sys.exit(failures > 0)
