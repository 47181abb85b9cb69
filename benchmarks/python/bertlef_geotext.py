"""BERTLEF beside PV-DBOW on GeoText: held-out scores, and the seconds of each step. Build with -Pintegrations."""
from harness import WORK, data_folder, java

OFFLINE = ["-Dai.djl.offline=true", "-DOPT_OUT_TRACKING=true"]
for name, seconds in java("integrations.BertlefOnGeoText", data_folder(), WORK / "minilm", flags=OFFLINE).items():
    print(f"{name}: {seconds:,.1f} s")
