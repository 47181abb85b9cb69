// Saves the view as an image or as a table.

// As in CsvOutput: a spreadsheet would run such text, unless it is only a signed number or id.
const FORMULA = /^'*\s*[=+@-]/;
const SIGNED_ID = /^[+-]([\d._]+(E-?\d+)?|Infinity)$/;

function cellOf(value) {
  if (typeof value === "number") return !Number.isFinite(value) ? "" : String(Number.isInteger(value) ? value : Number(value.toPrecision(6)));
  const text = value ?? "";
  const harmless = FORMULA.test(text) && !SIGNED_ID.test(text) ? `'${text}` : text;
  // Some spreadsheets split at semicolons or tabs.
  return /[",;\t\r\n]/.test(harmless) ? `"${harmless.replaceAll('"', '""')}"` : harmless;
}

function csvOf(data, layer) {
  const columns = [
    ["id", data.ids],
    ...(data.names.some(Boolean) ? [["name", data.names]] : []),
    ...(data.units ? [[data.units.property, Array.from(data.units.ofArea, unit => data.units.names[unit])]] : []),
    [plural(postNoun(data)) + (layer.period ? " in all periods" : ""), data.posts],
    ...(layer.period ? [["period", data.areas.map(() => layer.period)]] : []),
    ...layer.columns,
  ];
  const byId = new Intl.Collator("en", { numeric: true }).compare;
  const rows = d3.sort(data.areas, (one, other) => byId(data.ids[one], data.ids[other])).map(area => columns.map(([, values]) => values[area]));
  return [columns.map(([heading]) => heading), ...rows].map(row => `${row.map(cellOf).join(",")}\r\n`).join("");
}

function download(blob, layer, extension) {
  const name = [layer.name, layer.variable && layer.subtitle].join(" ").match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? "map";
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: `${[...name].slice(0, 70).join("")}.${extension}` });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

function downloadTable(data, layer) {
  // The mark tells Excel that the text is UTF-8.
  download(new Blob(["\ufeff", csvOf(data, layer)], { type: "text/csv" }), layer, "csv");
}

function downloadImage(data, map) {
  const { layer } = map;
  figureOf(data, map, data.title).toBlob(blob => download(blob, layer, "png"));
}
