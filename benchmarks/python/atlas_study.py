"""The time from two files to a finished atlas, for Jodel, GeoText and the Texas workload."""
from harness import WORK, data_folder, java, texas_job

data = data_folder()
JOBS = {
    "Jodel": (data / "swiss-jodel" / "posts.csv.gz", data / "swiss-areas" / "municipalities.geojson", "id"),
    "GeoText": (data / "geotext" / "posts.csv.gz", data / "us-counties" / "counties.geojson", "GEOID"),
    "Texas": texas_job(data),
}

for name, job in JOBS.items():
    page = WORK / f"{name.lower()}-atlas.html"
    run = java("AtlasFile", *job, page, flags=["-Xmx3g"])
    print(f"{name}: {run['wall']:.0f} s, {run['study CPU'] + run['write CPU']:.0f} s of processor time, "
          f"{run['variables']:.0f} variables, {page.stat().st_size / 1e6:.1f} MB")
