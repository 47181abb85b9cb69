// Everything written beside the map. Text goes in only through text(), so a name can never become markup.

const SIMILAR_LISTED = 5;

function nameOf(data, area) {
  return data.names[area] ? `${data.names[area]} (${data.ids[area]})` : data.ids[area];
}

function evidenceOf(data, area) {
  if (data.posts[area] === 0) return data.directions[area] ? "No posts; its vector is borrowed from neighbors" : "No data";
  const authors = data.authors[area] > 0 ? ` by ${counted(data.authors[area], "author")}` : "";
  return `${counted(data.posts[area], "post")}${authors}, ${counted(data.tokens[area], "word")}`;
}

function readingOf(layer, area) {
  const reading = layer.readingOf ? layer.readingOf(area) : layer.readings[area];
  return reading && `${layer.name}: ${reading}`;
}

function cssColor(rgb) {
  return `#${rgb.toString(16).padStart(6, "0")}`;
}

function addKey(legend, rgb, texture, label) {
  const key = legend.append("div").attr("class", "key");
  const swatch = new Raster(60, 36);
  swatch.sizes = [0];
  key.append("canvas").attr("width", swatch.width).attr("height", swatch.height).node()
    .getContext("2d").putImageData(swatch.paint({ colors: [rgb], textures: [texture] }), 0, 0);
  key.append("span").text(label);
}

function showLegend(data, layer) {
  const legend = d3.select("#legend").text("");
  legend.append("h2").text(layer.name);
  if (layer.ramp) {
    const { low, high, openBelow, openAbove } = layer.ramp;
    legend.append("div").attr("class", "ramp").style("background", `linear-gradient(to right, ${paletteOf(data, layer.ramp).map(cssColor)})`);
    legend.append("div").attr("class", "ends").selectAll("span")
      .data([(openBelow ? "≤ " : "") + formatNumber(low), formatNumber((low + high) / 2), (openAbove ? "≥ " : "") + formatNumber(high)])
      .join("span").text(label => label);
  }
  for (const [rgb, label] of layer.keys) addKey(legend, rgb, SOLID, label);
  const meanings = [[THIN, 0xdddddd, `Thin data: ${layer.thin}`], [BORROWED, 0xdddddd, "Borrowed from neighbors"], [NO_DATA, 0xffffff, "No data"]];
  for (const [texture, rgb, label] of meanings) {
    if (layer.textures.includes(texture)) addKey(legend, rgb, texture, label);
  }
  legend.append("p").attr("class", "note").text(layer.note);
}

function showTooltip(data, layer, area, point) {
  const tooltip = d3.select("#tooltip").property("hidden", area === NOWHERE).text("");
  if (area === NOWHERE) return;
  tooltip.append("strong").text(nameOf(data, area));
  for (const line of [evidenceOf(data, area), readingOf(layer, area)]) tooltip.append("div").text(line);
  const { offsetWidth, offsetHeight, parentNode: stage } = tooltip.node();
  const beside = (at, size, room) => Math.max(0, at + 14 + size > room ? at - 14 - size : at + 14);
  tooltip.style("left", `${beside(point[0], offsetWidth, stage.clientWidth)}px`).style("top", `${beside(point[1], offsetHeight, stage.clientHeight)}px`);
}

function addChips(parent, heading, items, labelOf, choose) {
  parent.append("p").text(heading);
  return parent.append("div").attr("class", "chips").selectAll("button").data(items).join("button").text(labelOf).on("click", (_, item) => choose(item));
}

function showDetails(data, area, similarities, { mapWord, goTo }) {
  const details = d3.select("#details").text("");
  if (area === NOWHERE) return;
  details.append("h2").text(nameOf(data, area));
  details.append("p").text(evidenceOf(data, area));
  if (!similarities) return;
  const words = data.ownWords[area];
  if (words.length > 0) {
    addChips(details, "Characteristic words", words, word => word, mapWord).property("disabled", word => !data.counts.find(word));
    details.append("p").attr("class", "note").text("These are words it used. If it has little text, they are ranked with that of up to four areas like it.");
  } else if (data.posts[area] > 0) {
    details.append("p").text(data.withheld[area] ? "The words of so few authors are not published." : "No word stands out.");
  }
  const similar = d3.range(data.ids.length)
    .filter(other => other !== area && data.posts[other] > 0 && data.directions[other])
    .sort((one, other) => similarities[other] - similarities[one]);
  addChips(details, "Most similar", similar.slice(0, SIMILAR_LISTED), other => nameOf(data, other), goTo);
}

function showFixedParts(data) {
  document.title = data.title;
  d3.select("#title").text(data.title);
  d3.select("#method").selectAll("p").data(data.method).join("p").text(line => line);
  const table = d3.select("#comparison").property("hidden", data.comparison.length === 0).select("table");
  data.comparison.forEach((cells, row) => {
    const line = table.append("tr");
    for (const cell of cells) line.append(row === 0 ? "th" : "td").text(cell);
  });
}
