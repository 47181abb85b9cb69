// What is written beside each kind of map.

// Where a statement leads, and the small map that stands for it.
function targetOf(data, { topic, index }) {
  const [variable, division, axis] = [data.variables[index], data.divisions[index], data.axes[index]];
  switch (topic) {
    case "POSTS": return { view: { page: "layer", name: data.layers.at(-1).key }, label: "Where the data is" };
    case "VARIABLES": return data.variables.length > 0 && { view: { page: "variables" }, label: "Browse the variables" };
    case "CHANGE": return hasChange(data) && { view: { page: "change" }, label: "See what changed" };
    case "VARIABLE": return { view: { page: "variable", name: variable.key }, label: "Open the map", layerOf: () => variableLayer(data, variable, {}) };
    case "DIVISION": return { view: { page: "regions", name: division.key }, label: "See the regions", layerOf: () => decodedLayer(data, division.layer) };
    case "AXIS": return { view: { page: "axis", name: axis.key }, label: "See the axis", layerOf: () => decodedLayer(data, axis.layer) };
    default: return false;
  }
}

function addStatements(panel, app, heading, statements, className) {
  if (statements.length === 0) return;
  panel.append("h2").text(heading);
  const list = panel.append("ul").attr("class", `statements ${className}`);
  for (const statement of statements) {
    const item = list.append("li");
    const { view, label, layerOf } = targetOf(app.data, statement);
    const text = item.append("p").text(`${statement.text} `);
    if (view) addLink(text, app, view, label).attr("class", "more");
    if (layerOf) app.smallMaps.add(addLink(item, app, view, "").attr("tabindex", -1).attr("aria-hidden", true), layerOf);
  }
}

function fillSummary(panel, app) {
  addStatements(panel, app, "What was found", app.data.summary, "found");
  addStatements(panel, app, "What the data is too thin to say", app.data.limits, "limits");
}

function fillVariable(panel, app, variable) {
  const { variables } = app.data;
  const position = variables.indexOf(variable);
  const steps = panel.append("nav").attr("class", "steps").attr("aria-label", "Variables");
  addLink(steps, app, { page: "variables" }, "All variables");
  steps.append("span").text(`${position + 1} of ${variables.length}`);
  for (const [other, label] of [[variables[position - 1], "‹ Previous"], [variables[position + 1], "Next ›"]]) {
    if (other) addLink(steps, app, { page: "variable", name: other.key }, label).attr("id", other === variables[position + 1] ? "next" : "previous");
  }
  panel.append("h2").text(titleOf(variable));
  addText(panel, variable.caption);
  addOverall(panel, app, variable);
  addSection(panel, "Change", variable.change);
  addText(panel, "Choose an area on the map for its shares, their intervals and the counts behind them.", "note hint");
}

// The shares on the whole map. Periods run downward, since a dozen would not fit across.
function addOverall(panel, app, variable) {
  const estimates = estimatesOf(variable).filter(estimate => !estimate.overall.some(isNaN));
  const names = variable.variants.map((name, variant) => cell =>
    addWord(cell.call(addDot, variable.colors[variant]), app, app.data.isQuestionnaire ? `${itemOf(variable)}=${name}` : name, name));
  if (estimates.length === 0) return;
  if (variable.periods.length === 0) return addTable(panel, ["Variant", "Overall"], d3.zip(names, variable.whole.overall.map(formatPercent)));
  addTable(panel, ["Period", ...names], estimates.map(({ period, overall }) => [
    cell => cell.append("button").attr("class", "link").text(period || "All periods").on("click", () => app.change({ period })),
    ...overall.map(formatPercent),
  ]));
}

function fillDivision(panel, app, division) {
  panel.append("h2").text(counted(division.regions.length, "region"));
  addSiblings(panel, app, "regions", app.data.divisions, division);
  addText(panel, division.number);
  division.regions.forEach(({ name, areas, people, around, words, stability }, region) => {
    const section = panel.append("section").attr("class", "region");
    section.append("h3").call(addDot, division.colors[region]).append("span").text(name);
    const facts = [counted(areas, "area"), people > 0 && counted(people, app.data.person), !isNaN(stability) && `stability ${stability.toFixed(2)}`];
    addText(section, `${around.length > 0 ? `Around ${new Intl.ListFormat("en-GB").format(around)}. ` : ""}${facts.filter(Boolean).join(", ")}.`, "note");
    addWords(section, app, words);
  });
  addSection(panel, "How stable are they?", division.steadiness);
  addSection(panel, "Could they be chance?", division.control);
}

function fillAxis(panel, app, axis) {
  panel.append("h2").text(axis.layer.name);
  addSiblings(panel, app, "axis", app.data.axes, axis);
  addText(panel, axis.meaning);
  addSection(panel, "Top pairs", axis.pairsMeaning);
  if (axis.pairs.length === 0) return;
  addTable(panel, ["Pair", "Rises", "Effect (95% interval)", "False discovery rate"], axis.pairs.map(([first, second, rising, effect, interval, rate]) => [
    cell => addWord(cell, app, `${first}/${second}`),
    rising,
    cell => cell.text(effect).append("div").attr("class", "note").text(interval),
    rate,
  ]));
}

function fillExplore(panel, app) {
  const { layers, pairs } = app.data;
  const isShown = view => (view.page === app.view.page && view.name === app.view.name ? "true" : null);
  const addChoices = (heading, views) => {
    if (views.length === 0) return;
    panel.append("h3").text(heading);
    const chips = panel.append("div").attr("class", "chips");
    for (const view of views) addLink(chips, app, view, view.name).attr("aria-current", isShown(view));
  };
  panel.append("h2").text("All maps");
  addText(panel, `To map any ${wordNoun(app.data)}, or a pair written as a/b, type it into the box at the top. Choose an area for its value.`, "hint");
  addChoices("Layers", layers.map(layer => ({ page: "layer", name: layer.key })));
  addChoices("Pairs, as raw counts", pairs.map(pair => ({ page: "word", name: pair.names.join("/") })));
}

function fillMethod(panel, { data }) {
  const article = panel.append("article");
  article.append("h2").text("How this was made");
  const paragraph = article.append("p").attr("id", "method").text(data.method);
  // Where the clipboard is closed to the page, the text is left selected.
  article.append("button").text("Copy the paragraph").on("click", ({ target }) => {
    getSelection().selectAllChildren(paragraph.node());
    navigator.clipboard?.writeText(data.method).then(() => (target.textContent = "Copied"), () => {});
  });
  if (data.references.length > 0) {
    article.append("h3").text("References");
    for (const reference of data.references) addText(article, reference, "reference");
  }
  if (data.comparison.length > 0) {
    article.append("h3").text("Which method explains the variation?");
    addTable(article, data.comparison[0], data.comparison.slice(1)).attr("id", "comparison");
  }
  article.append("h3").text("Settings and sources");
  for (const line of data.technical) addText(article, line, "note");
}
