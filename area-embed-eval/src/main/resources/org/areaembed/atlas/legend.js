// What a layer's colors mean. Swatches are canvases, so they print, and a figure can copy them.

const SWATCH = { width: 26, height: 15 };

function swatchOf(paint) {
  const canvas = Object.assign(document.createElement("canvas"), { width: DENSITY * SWATCH.width, height: DENSITY * SWATCH.height });
  paint(canvas.getContext("2d"), canvas.width, canvas.height);
  return canvas;
}

function shadesSwatch(shades) {
  return swatchOf((pen, width, height) => shades.forEach((shade, index) => {
    pen.fillStyle = cssColor(shade);
    pen.fillRect(Math.floor((index * width) / shades.length), 0, width, height);
  }));
}

function textureSwatch(color, texture) {
  return swatchOf((pen, width, height) => {
    const raster = Object.assign(new Raster(width, height), { sizes: [0] });
    pen.putImageData(raster.paint({ colors: [color], textures: [texture] }), 0, 0);
  });
}

function lineSwatch(fillStyle, thickness) {
  return swatchOf((pen, width, height) => Object.assign(pen, { fillStyle }).fillRect(0, (height - thickness) / 2, width, thickness));
}

function rampCanvas(colors) {
  const canvas = Object.assign(document.createElement("canvas"), { width: colors.length, height: 1 });
  canvas.getContext("2d").putImageData(new ImageData(new Uint8ClampedArray(Int32Array.from(colors, toPixel).buffer), colors.length), 0, 0);
  return canvas;
}

// Each key as { swatch, label, isLine }.
function keysOf(data, layer) {
  const textures = [[THIN, GRAY, `Thin data: ${layer.thin}`], [BORROWED, GRAY, "Borrowed from neighbors"], [NO_DATA, 0xffffff, "No data"]];
  return [
    ...layer.keys.map(({ shades, label }) => ({ swatch: shadesSwatch(shades), label })),
    ...textures.filter(([texture]) => layer.textures.includes(texture)).map(([texture, color, label]) => ({ swatch: textureSwatch(color, texture), label })),
    ...(layer.lines?.length > 0 ? [{ swatch: lineSwatch("#222", 4), label: "Isogloss", isLine: true }] : []),
    ...(data.units ? [{ swatch: lineSwatch("#777", 2), label: `Borders by ${data.units.property}`, isLine: true }] : []),
  ];
}

function showLegend(data, layer) {
  d3.select("#map-name").text(layer.name);
  d3.select("#map-subtitle").text(layer.subtitle ?? "");
  const legend = d3.select("#legend").text("");
  const keys = legend.append("div").attr("class", "keys");
  if (layer.ramp) {
    const ramp = keys.append("div").attr("class", "ramp");
    ramp.append(() => rampCanvas(layer.ramp.colors));
    ramp.append("div").selectAll("span").data(layer.ramp.labels).join("span").text(label => label);
  }
  for (const { swatch, label, isLine } of keysOf(data, layer)) {
    const key = keys.append("div").attr("class", "key").classed("line", isLine);
    key.append(() => swatch);
    key.append("span").text(label);
  }
  if (layer.note) legend.append("p").attr("class", "note").text(layer.note);
}
