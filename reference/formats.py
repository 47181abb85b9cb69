"""Has the usual tools write the small Parquet files, workbooks and zips that the tests of file formats read."""
import datetime as dt
import decimal
import hashlib
import shutil
import struct
import subprocess
import tempfile
import uuid
from pathlib import Path

import duckdb
import openpyxl
import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq
import xlsxwriter

ROOT = Path(__file__).resolve().parent.parent
CORE = ROOT / "area-embed-core/src/test/resources/formats"
MODULE = ROOT / "integrations/area-embed-formats/src/test/resources/formats"
SAME = MODULE / "same-posts"

TEXTS = ["grüezi zäme 😀", 'soda, "pop" and coke', "two\nlines", "=) smile", "007", "snake_x0041_case", "mer gönd hei"]
posts = pd.DataFrame({
    "author": [900 + row % 5 for row in range(28)],
    "lat": [47.1 + row % 7 / 8 for row in range(28)],
    "lon": [8.25 + row % 4 / 2 for row in range(28)],
    "text": [TEXTS[row % 7] for row in range(28)],
})


def same_posts():
    table = pa.Table.from_pandas(posts, preserve_index=False).replace_schema_metadata()
    small = {"store_schema": False, "write_statistics": False}
    posts.to_csv(MODULE / "posts.csv", index=False)
    posts.to_parquet(SAME / "pandas.parquet")
    for codec in ["none", "gzip", "brotli", "lz4", "zstd"]:
        pq.write_table(table, SAME / f"arrow-{codec}.parquet", compression=codec, **small)
    pq.write_table(table, SAME / "arrow-pages.parquet", row_group_size=10, data_page_size=1, write_batch_size=3,
                   write_page_checksum=True, **small)
    encodings = {"author": "DELTA_BINARY_PACKED", "lat": "BYTE_STREAM_SPLIT", "text": "DELTA_BYTE_ARRAY"}
    pq.write_table(table, SAME / "arrow-v2.parquet", data_page_version="2.0", use_dictionary=False,
                   column_encoding=encodings, **small)
    pq.write_table(table.cast(pa.schema({"author": pa.float64(), "lat": pa.float32(), "lon": pa.float32(), "text": pa.binary()})),
                   SAME / "arrow-floats.parquet", **small)
    pq.write_table(table.append_column("tags", pa.array([["a"], [], None, ["b", None]] * 7)), SAME / "arrow-list.parquet", **small)
    for codec in ["SNAPPY", "LZ4"]:
        posts.astype({"text": object}).to_parquet(SAME / f"fastparquet-{codec.lower()}.parquet", engine="fastparquet", compression=codec)
    pl.from_arrow(table).write_parquet(SAME / "polars.parquet")
    for version in ["V1", "V2"]:
        duckdb.sql(f"COPY (FROM posts) TO '{SAME}/duckdb-{version.lower()}.parquet' (PARQUET_VERSION {version})")
    duckdb.sql(f"COPY (FROM posts) TO '{SAME}/partitioned' (FORMAT parquet, PARTITION_BY author)")
    for engine in ["openpyxl", "xlsxwriter"]:
        # openpyxl does not escape what looks like one of Excel's escapes.
        escaped = posts.replace("_x0041", "_x005F_x0041", regex=True) if engine == "openpyxl" else posts
        escaped.to_excel(SAME / f"{engine}.xlsx", engine=engine, index=False)
    subprocess.run(["Rscript", Path(__file__).with_suffix(".R"), MODULE / "posts.csv", SAME, CORE], check=True)


def parquet_types():
    noon = dt.datetime(2015, 3, 1, 12, 30)
    columns = {
        "id": pa.array(["a"]), "long": pa.array([1234567890123456789]), "unsigned": pa.array([2**64 - 1], pa.uint64()),
        "unsigned32": pa.array([2**32 - 1], pa.uint32()), "whole": pa.array([1001.0]), "rounded": pa.array([1234567890123456789.0]),
        "tiny": pa.array([0.00001]), "nan": pa.array([float("nan")]), "null": pa.array([None]), "flag": pa.array([True]),
        "decimal": pa.array([decimal.Decimal("12.500")]), "date": pa.array([noon.date()]), "time": pa.array([noon.time()]),
        "local": pa.array([noon], pa.timestamp("ns")), "utc": pa.array([noon], pa.timestamp("ms", "UTC")),
        "uuid": pa.array([uuid.UUID(int=1).bytes], pa.uuid()), "digest": pa.array([hashlib.md5(b"a").digest()]),
        "point": pa.array([struct.pack("<BIdd", 1, 1, 8.5, 47.5)]), "category": pa.array(["x"]).dictionary_encode(),
        "group": pa.array([{"name": "n", "inner": {"value": 1}}]), "list": pa.array([[8.5, None, 47.5]]),
    }
    pq.write_table(pa.table(columns), MODULE / "types.parquet", store_schema=False)
    pq.write_table(pa.table({"id": ["a"], "utc": columns["utc"]}), MODULE / "int96.parquet", use_deprecated_int96_timestamps=True)
    nested = pa.table({
        "text": ["soda", "pop"], "user": [{"id": 7, "name": None}, None],
        "boxes": [[[1, 2], []], None], "links": [[{"url": "u"}, None], []],
        "extra": pa.array([[("lang", "gsw")], None], pa.map_(pa.string(), pa.string()))})
    pq.write_table(nested, MODULE / "nested.parquet", store_schema=False)


def oversized_parquet():
    def write(name, table, **options):
        pq.write_table(table, MODULE / f"{name}.parquet", **{
            "compression": "brotli", "store_schema": False, "write_statistics": False, "row_group_size": 10**9, **options})

    write("huge-group", pa.table({"text": ["word " * 200] * 600_000}), use_dictionary=False, data_page_size=8 << 20)
    write("huge-page", pa.table({"text": ["a" * 300_000_000]}), use_dictionary=False)
    write("huge-dictionary", pa.table({"text": [f"{row}" + "a" * 1_000_000 for row in range(300)]}), dictionary_pagesize_limit=1 << 30)
    write("huge-text", pa.table({"text": ["a" * 25_000_000]}))
    write("huge-list", pa.table({"text": ["a"], "list": pa.ListArray.from_arrays([0, 50_000_000], pa.nulls(50_000_000, pa.int8()))}))
    write("empty-rows", pa.table({"text": pa.nulls(11_000_000, pa.string())}), max_rows_per_page=10**9)


def workbooks():
    with xlsxwriter.Workbook(CORE / "cells.xlsx") as book:
        book.add_worksheet("About").write("A1", "Made up")
        hidden = book.add_worksheet("Old")
        hidden.write_column("A1", ["id", "gone"])
        hidden.hide()
        sheet = book.add_worksheet("Data")
        sheet.merge_range("B1:D1", "A title")
        sheet.write_row("B3", ["id", "share", "day", "time", "sum", "error", "flag", "rich", "long", "nothing"])
        for cell, value, style in [("B4", 1001, "00000"), ("C4", 0.1 + 0.2, "0%"), ("D4", dt.date(2015, 3, 1), 14),
                                   ("E4", dt.datetime(2015, 3, 1, 12, 30), "dd.mm.yyyy hh:mm"), ("C5", 1.234, '0.0 "days"')]:
            sheet.write(cell, value, book.add_format({"num_format": style}))
        sheet.write_formula("F4", "=B4+1", None, 1002)
        sheet.write_formula("G4", "=1/0", None, "#DIV/0!")
        sheet.write("H4", True)
        sheet.write_rich_string("I4", "in ", book.add_format({"bold": True}), "bold")
        sheet.write("I5", "a\rb")
        sheet.write("J4", 1234567890123456789)
        sheet.write("M4", "A note in the margin")
        sheet.write("B5", "NA")
    with pd.ExcelWriter(CORE / "years.xlsx") as book:
        for year in [2019, 2020]:
            pd.DataFrame({"id": ["a"], "text": [f"in {year}"]}).to_excel(book, sheet_name=str(year), index=False)
    for engine in ["openpyxl", "xlsxwriter"]:
        pd.DataFrame({"id": [1], "sum": ["=A2+1"]}).to_excel(CORE / f"uncomputed-{engine}.xlsx", engine=engine, index=False)
    book = openpyxl.Workbook()
    book.epoch = openpyxl.utils.datetime.CALENDAR_MAC_1904
    book.active.append(["id", "day"])
    book.active.append(["a", dt.date(2015, 3, 1)])
    book.save(CORE / "mac.xlsx")


def zips():
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "posts.csv").write_text("text\n" + "soda\n" * 100)
        for name, options in {"zip64": ["-fz"], "password": ["-P", "secret"]}.items():
            subprocess.run(["zip", "-q", *options, CORE / f"{name}.zip", "posts.csv"], cwd=folder, check=True)
        for method in ["Deflate64", "BZip2", "LZMA"]:
            subprocess.run(["7z", "a", "-bso0", f"-mm={method}", CORE / f"{method.lower()}.zip", "posts.csv"], cwd=folder, check=True)


for made in [CORE, MODULE]:
    shutil.rmtree(made, ignore_errors=True)
CORE.mkdir(parents=True)
SAME.mkdir(parents=True)
for step in [same_posts, parquet_types, oversized_parquet, workbooks, zips]:
    step()
