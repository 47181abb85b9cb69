// What the page says about one area: briefly under the pointer, and in full once it is chosen.

function showTooltip(data, layer, area, point) {
  const tooltip = d3.select("#tooltip").property("hidden", area === NOWHERE).text("");
  if (area === NOWHERE) return;
  tooltip.append("strong").text(nameOf(data, area));
  tooltip.append("div").text(layer.readingOf(area));
  tooltip.append("div").attr("class", "note").text(evidenceOf(data, area, layer));
  const { offsetWidth, offsetHeight, parentNode: frame } = tooltip.node();
  const beside = (at, size, room) => Math.max(0, at + 14 + size > room ? at - 14 - size : at + 14);
  tooltip.style("left", `${beside(point[0], offsetWidth, frame.clientWidth)}px`).style("top", `${beside(point[1], offsetHeight, frame.clientHeight)}px`);
}

function showDetails(app, layer, area) {
  const details = d3.select("#details");
  const hadFocus = details.node().contains(document.activeElement);
  // A reader who steps through the periods stays where they were.
  const scrolled = details.datum() === area && layer?.variable ? details.property("scrollTop") : 0;
  details.datum(area).property("hidden", area === NOWHERE).text("");
  if (area !== NOWHERE) fillDetails(details, app, layer, area);
  details.property("scrollTop", scrolled);
  if (hadFocus) app.focusMap();
}

function fillDetails(details, app, layer, area) {
  const { data } = app;
  details.append("button").attr("class", "close").attr("aria-label", "Close the area").text("×").on("click", () => app.select(NOWHERE));
  details.append("h2").text(nameOf(data, area));
  const reading = layer.readingOf(area);
  if (reading) details.append("p").attr("id", "reading").text(layer.variable ? "" : `${layer.name}: `).append("strong").text(reading);
  else if (layer.textures[area] === NO_DATA) details.append("p").attr("id", "reading").text("It has no value on this map.");
  const isBorrowed = data.posts[area] === 0 && layer.variable?.intervals?.[0].share[area] >= 0;
  addText(details, `${evidenceOf(data, area, layer)}${isBorrowed ? ", so its shares are borrowed from its neighbors" : ""}. Id: ${data.ids[area]}`, "note");
  if (layer.variable) {
    addVariants(details, layer.variable, area);
    addCourse(details, data, layer.variable, area);
  }
  if (!data.directions[area]) return;
  addOwnWords(details, app, area);
  addSimilar(details, app, area);
}

function addVariants(parent, { variants, colors, intervals, users, level, fewest, person }, area) {
  const isEstimated = intervals && !Number.isNaN(intervals[0].share[area]);
  const order = d3.sort(d3.range(variants.length), variant => (isEstimated ? -intervals[variant].share[area] : 0));
  const people = plural(person);
  addTable(parent, ["Variant", ...(isEstimated ? [`Share (${formatPercent(level)} interval)`] : []), people[0].toUpperCase() + people.slice(1)], order.map(variant => [
    cell => cell.call(addDot, colors[variant]).append("span").text(variants[variant]),
    ...(isEstimated ? [cell => addInterval(cell, intervals[variant], area, colors[variant])] : []),
    users[variant][area] > 0 ? formatWhole(users[variant][area]) : fewest > 1 ? `under ${fewest}` : "0",
  ]));
}

function addCourse(parent, data, variable, area) {
  const { variant } = variable;
  const rows = variable.periods.filter(each => each.isRegional)
    .map(each => [each.period, intervalsOf(data, variable, each)[variant]])
    .filter(([, interval]) => !Number.isNaN(interval.share[area]))
    .map(([period, interval]) => [period, cell => addInterval(cell, interval, area, variable.colors[variant])]);
  if (rows.length === 0) return;
  parent.append("h3").text("Over time");
  addTable(parent, ["Period", `Share of ${variable.variants[variant]} (${formatPercent(variable.level)} interval)`], rows).attr("id", "course");
}

function addInterval(cell, interval, area, color) {
  const [share, low, high] = [interval.share, interval.low, interval.high].map(values => 100 * values[area]);
  const bar = cell.text(intervalInWords(interval, area)).append("div").attr("class", "interval");
  bar.append("i").style("left", `${low}%`).style("width", `${high - low}%`).style("background", cssColor(color));
  bar.append("i").attr("class", "mark").style("left", `${share}%`);
}

function addOwnWords(parent, app, area) {
  const { data } = app;
  if (data.posts[area] === 0) return;
  parent.append("h3").text(`Characteristic ${plural(wordNoun(data))}`);
  if (data.ownWords[area].length === 0) return addText(parent, data.withheld[area] ? `The ${plural(wordNoun(data))} of so few ${plural(data.person)} are not published.` : `No ${wordNoun(data)} stands out.`, "note");
  addWords(parent, app, data.ownWords[area]);
  addText(parent, `These ${plural(wordNoun(data))} occur here. If the area has little data, they are ranked with those of up to four areas like it.`, "note");
}

function addSimilar(parent, app, area) {
  const { data } = app;
  const posts = plural(postNoun(data));
  parent.append("h3").text("Most similar");
  addText(parent, {
    [THIN]: "This area has little data, so its matches owe much to its neighbors.",
    [BORROWED]: `This area has no ${posts}, so its vector and its matches are its neighbors'.`,
  }[supportOf(data, area)], "note");
  addTable(parent, ["Area", "Similarity", "Evidence"], mostSimilar(data, area).map(match => [
    cell => cell.append("button").attr("class", "link").text(nameOf(data, match.area)).on("click", () => app.goTo(match.area)),
    match.cosine.toFixed(2),
    counted(data.posts[match.area], postNoun(data)) + (data.thinVectors[match.area] ? ", thin" : ""),
  ])).attr("id", "similar");
  addLink(parent.append("p"), app, { page: "similar", name: data.ids[area] }, "Map the similarity to this area").attr("id", "map-similarity");
}
