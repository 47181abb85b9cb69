"""Held-out scores of alternating PV-DBOW, and of each change to it, on three data sets."""
import pandas as pd

from harness import WORK, data_folder, java, texas_job

data = data_folder()
texas = texas_job(data)
# Every fifth pair, six of each kind, keeps the run to minutes.
pd.read_csv(texas[0].with_name("pairs.csv"))[::5].to_csv(WORK / "some-pairs.csv", index=False)
jobs = {
    "Jodel": (data / "swiss-jodel/posts.csv.gz", data / "swiss-areas/municipalities.geojson", "id",
              data / "word-lists/swiss-german-pairs.tsv"),
    "GeoText": (data / "geotext/posts.csv.gz", data / "us-counties/counties.geojson", "GEOID",
                data / "word-lists/han-baldwin-2011-pairs.tsv"),
    "Texas": (*texas, WORK / "some-pairs.csv"),
}
print(pd.DataFrame({name: java("DefaultSettings", *job) for name, job in jobs.items()}).round(3))
