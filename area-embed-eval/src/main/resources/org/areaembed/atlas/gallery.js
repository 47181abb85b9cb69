// Small maps: the gallery of variables, and the periods of those that change.

const SMALL_WIDTH = 240;
const VARIANTS_ON_CARD = 4;
const PAINTED_AT_ONCE = 12;

// Paints a few maps in each turn, so that the page answers meanwhile.
class SmallMaps {
  constructor(data) {
    const height = Math.round(SMALL_WIDTH * Math.max(0.4, Math.min(0.9, data.height / data.width)));
    this.painter = new Painter(data, SMALL_WIDTH, height);
    this.whole = fitted(wholeBox(data), SMALL_WIDTH, height);
    this.waiting = [];
  }

  add(parent, layerOf) {
    const { width, height } = this.painter.raster;
    const canvas = parent.append("canvas").attr("class", "small").attr("width", width).attr("height", height).node();
    if (this.waiting.push({ canvas, layerOf }) === 1) setTimeout(() => this.paint(PAINTED_AT_ONCE));
  }

  paint(count = Infinity) {
    for (const { canvas, layerOf } of this.waiting.splice(0, count).filter(each => each.canvas.isConnected)) {
      this.painter.trace(this.whole);
      this.painter.paintSmall(canvas, layerOf());
    }
    if (this.waiting.length > 0) setTimeout(() => this.paint(count));
  }
}

function addCard(parent, app, variable, estimate) {
  const card = addLink(parent, app, { page: "variable", name: variable.key, period: estimate.period || undefined }, "").attr("class", "card").datum(variable);
  app.smallMaps.add(card, () => variableLayer(app.data, variable, { period: estimate.period }));
  return card;
}

// Of many variants, it names the commonest and those that the small map shows.
function addVariantNames(parent, data, variable, most = Infinity) {
  const { estimate, map, variant: mapped } = choicesOf(data, variable, {});
  const isMapped = variant => (map === "share" ? variant === mapped : estimate.look.keys.some(([, label]) => label === variable.variants[variant]));
  const all = d3.range(variable.variants.length);
  const commonest = d3.sort(all, variant => -estimate.overall[variant]).slice(0, most);
  const named = all.filter(variant => commonest.includes(variant) || isMapped(variant));
  if (itemOf(variable)) parent.append("div").attr("class", "item").text(itemOf(variable));
  const names = parent.append("div").attr("class", "variants");
  for (const variant of named) {
    const each = names.append("span");
    if (isEverRegional(variable) || variable.periods.length > 0) addDot(each, variable.colors[variant]);
    each.append("bdi").text(variable.variants[variant]);
  }
  if (named.length < all.length) names.append("span").attr("class", "note").text(`and ${all.length - named.length} more`);
}

function addShareNote(parent, data, variable) {
  const { map, variant } = choicesOf(data, variable, {});
  if (map !== "share") return;
  const { low, high, isExceeded } = rampOf(data, variable, variant);
  addText(parent, `${variable.variants[variant]} from ${formatPercent(low)} (pale) to ${formatPercent(high)}${isExceeded ? " or more" : ""}`, "note");
}

// It shows a change that is the same everywhere, whose maps are all one color.
function addOverallBar(parent, variable, { overall }) {
  if (overall.some(isNaN)) return;
  parent.append("div").attr("class", "bar").selectAll("i").data(overall).join("i")
    .style("width", share => `${100 * share}%`).style("background", (_, variant) => cssColor(variable.colors[variant]));
}

function fillGallery(panel, app) {
  const { variables } = app.data;
  const head = panel.append("div").attr("class", "heading");
  head.append("h2").text(counted(variables.length, "variable"));
  const filter = head.append("input").attr("id", "filter").attr("type", "search").attr("placeholder", "Filter by variant").attr("aria-label", "Filter by variant");
  const groups = [
    [true, "", "A map shows which variant leads where: the paler, the less sure. Lines are isoglosses. A variable without one shows a variant's share."],
    [false, "No sign that place matters", "These are drawn in one color, since any patches would be noise."],
  ];
  for (const [isRegional, heading, note] of groups) {
    const members = variables.filter(variable => isEverRegional(variable) === isRegional);
    if (members.length === 0) continue;
    if (heading) panel.append("h3").text(heading);
    addText(panel, note, "note");
    const grid = panel.append("div").attr("class", "gallery");
    for (const variable of members) {
      const { estimate } = choicesOf(app.data, variable, {});
      const card = addCard(grid, app, variable, estimate).call(addVariantNames, app.data, variable, VARIANTS_ON_CARD).call(addShareNote, app.data, variable);
      if (variable.periods.length > 0) addText(card, `Changes over time${estimate.period && `; this is ${estimate.period}`}`, "note");
    }
  }
  const nothing = panel.append("p").attr("role", "status");
  filter.on("input", ({ target }) => {
    const isHidden = variable => ![variable.name, ...variable.variants].some(name => folded(name).includes(folded(target.value.trim())));
    panel.selectAll(".card").property("hidden", isHidden);
    nothing.text(variables.every(isHidden) ? `No variable has “${target.value.trim()}”.` : "");
  });
}

function fillChange(panel, app) {
  const { variables, changedWords } = app.data;
  panel.append("h2").text("Change over time");
  for (const variable of variables.filter(each => each.periods.length > 0)) {
    const section = panel.append("section").attr("class", "periods");
    addVariantNames(section.append("h3"), app.data, variable);
    addText(section, variable.change);
    addShareNote(section, app.data, variable);
    const row = section.append("div").attr("class", "gallery");
    for (const estimate of variable.periods) {
      const card = addCard(row, app, variable, estimate);
      card.append("strong").text(estimate.period);
      addOverallBar(card, variable, estimate);
      addText(card, overallInWords(variable, estimate), "note");
    }
  }
  if (changedWords.length === 0) return;
  panel.append("h3").text("Words whose use changed");
  addTable(panel, ["Word", "Change"], changedWords.map(({ word, change }) => [cell => addWord(cell, app, word), change])).attr("class", "prose");
}
