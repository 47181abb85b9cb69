// A layer is everything that one map shows:
//   name, subtitle, note   its texts
//   colors, textures       by area
//   ramp, keys, thin       its legend
//   readingOf(area)        an area's value in words
//   columns                its table, as pairs of a heading and a list by area
// It may also have regions, the names of patches, lines, pies, a variable and its period.

const GRAY = 0xdddddd;

// From what LayerData calls a look.
function decodedLayer(data, look) {
  const fills = Array.from(data.columns.at(look.fillOfArea), fill => look.fills[fill]);
  return {
    name: look.name,
    note: look.note,
    thin: look.thin,
    colors: fills.map(([color]) => color),
    textures: fills.map(([, texture]) => texture),
    keys: look.keys.map(([shades, label]) => ({ shades, label })),
    patches: look.patches.map(([label, id]) => ({ label, area: data.areaOfId.get(id) })),
    regions: look.regions === undefined ? undefined : data.columns.at(look.regions),
    ramp: look.ramp && { colors: data.palettes[look.ramp.palette], labels: rampLabels(look.ramp, formatNumber) },
  };
}

function rampLabels({ low, high, openBelow, openAbove }, format) {
  return [(openBelow ? "≤ " : "") + format(low), format((low + high) / 2), (openAbove ? "≥ " : "") + format(high)];
}

function savedLayer(data, saved) {
  const columns = Object.entries(saved.facts);
  const spoken = columns.filter(([fact]) => fact !== "evidence" && !fact.startsWith("dimension"));
  const inWords = (fact, value) => (fact === "value" ? "" : `${fact.replaceAll("_", " ")} `)
    + (typeof value !== "number" ? value : Math.abs(value) >= 1000 ? formatWhole(value) : formatNumber(value));
  return {
    ...decodedLayer(data, saved),
    columns,
    readingOf: area => spoken.filter(([, values]) => values[area] !== null).map(([fact, values]) => inWords(fact, values[area])).join(", "),
  };
}

// The legend also says where each region is, and has one key for the shades of stability.
function divisionLayer(data, { layer: saved, regions }) {
  const layer = savedLayer(data, saved);
  const shades = layer.keys.slice(regions.length).flatMap(key => key.shades);
  const keys = regions.map(({ around }, region) => ({ ...layer.keys[region], label: layer.keys[region].label + (around.length > 0 ? `: ${around[0]}` : "") }));
  return { ...layer, keys: shades.length > 0 ? [...keys, { shades, label: "Stability from 1 to 0" }] : keys };
}

// Colors values along a palette. NaN is no value.
function valueLayer({ values, palette, low, high, format = formatNumber, textureOf, ...rest }) {
  const step = d3.scaleLinear([low, high], [0, palette.length - 1]).clamp(true);
  const ends = { low, high, openBelow: values.some(value => value < low), openAbove: values.some(value => value > high) };
  return {
    keys: [],
    ...rest,
    ramp: { colors: palette, labels: rampLabels(ends, format) },
    colors: Array.from(values, value => (Number.isNaN(value) ? 0xffffff : palette[Math.round(step(value))])),
    textures: Array.from(values, (value, area) => (Number.isNaN(value) ? NO_DATA : textureOf(area))),
  };
}

// Gives some areas without a value a plain color, and a key that says why they have none.
function explainGaps(layer, color, label, isSuch) {
  const areas = d3.range(layer.colors.length).filter(area => layer.textures[area] === NO_DATA && isSuch(area));
  for (const area of areas) [layer.colors[area], layer.textures[area]] = [color, SOLID];
  if (areas.length > 0) layer.keys.push({ shades: [color], label });
}

// A round top for a ramp from zero, which outliers do not wash out.
function topOf(values, solidValues) {
  const top = (solidValues.length >= 20 && d3.quantile(solidValues, 0.98)) || d3.max(solidValues) || d3.max(values) || 1;
  return d3.nice(0, top, 10)[1];
}
