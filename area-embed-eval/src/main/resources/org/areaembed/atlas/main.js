// Connects the controls, the map and the panel.

const SUGGESTIONS = 8;
const NAMESAKES = 40;

function folded(text) {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();
}

// Offers the entries that begin as the typed text does, and hands over what is submitted.
function searchBox(name, entries, submit) {
  const input = document.getElementById(name);
  let keys;
  const matches = () => {
    const typed = folded(input.value);
    keys ??= entries.map(folded);
    return typed ? d3.range(entries.length).filter(entry => keys[entry].startsWith(typed)) : [];
  };
  d3.select(input).on("input", () => d3.select(`#${name}-list`).selectAll("option")
    .data(matches().slice(0, SUGGESTIONS)).join("option").attr("value", entry => entries[entry]));
  d3.select(`#${name}-form`).on("submit", event => {
    event.preventDefault();
    if (input.value.trim()) submit(input.value.trim(), matches());
  });
}

function start(data) {
  const say = text => d3.select("#message").text(text);
  const map = new MapView(data, { onHover: (area, point) => showTooltip(data, map.layer, area, point), onSelect: select });
  // The menu has the file's layers, and then the last one that the reader asked for.
  const menu = [...data.layers];
  let resting = data.layers[0];

  function show(layer) {
    if (!menu.includes(layer)) menu[data.layers.length] = layer;
    d3.select("#layer").selectAll("option").data(menu).join("option").text(each => each.name).property("selected", each => each === layer);
    d3.select("#pair").property("value", "");
    d3.select("#tooltip").property("hidden", true);
    say("");
    showLegend(data, layer);
    map.show(layer);
  }

  function rest(layer) {
    resting = layer;
    show(layer);
  }

  function select(area) {
    map.selected = area;
    const similarity = data.directions[area] && similarityLayer(data, area, nameOf(data, area));
    showDetails(data, area, similarity?.values, { mapWord, goTo });
    show(similarity || resting);
  }

  function goTo(area) {
    if (data.shapes[area].rings.length > 0) map.frame(data.shapes[area], 0.12);
    select(area);
    map.element.focus({ preventScroll: true });
  }

  function mapWord(typed) {
    const parts = data.counts.find(typed) ? [typed] : typed.split("/").filter(part => part.trim());
    const unknown = parts.length === 0 ? typed : parts.find(part => !data.counts.find(part));
    if (unknown !== undefined) return say(`“${unknown.trim()}” is not among this atlas's ${counted(data.words.length, "word")}.`);
    const forms = [...new Set(parts.map(part => data.counts.find(part)))];
    rest(forms.length === 1 ? wordLayer(data, forms[0]) : pairLayer(data, forms));
  }

  d3.select("#layer").on("change", event => rest(menu[event.target.selectedIndex]));
  d3.select("#pair-label").property("hidden", data.pairs.length === 0);
  data.pairs.forEach(([names], pair) => d3.select("#pair").append("option").attr("value", pair).text(names.join("/")));
  d3.select("#pair").on("change", ({ target }) => {
    const pair = target.value;
    if (pair) rest(pairLayer(data, ...data.pairs[pair]));
    target.value = pair;
  });
  searchBox("word", data.words, mapWord);
  searchBox("place", data.ids.map((_, area) => nameOf(data, area)), (typed, matches) => {
    const namesakes = matches.filter(each => folded(data.names[each]) === folded(typed));
    const found = data.ids.includes(typed) ? [data.ids.indexOf(typed)] : namesakes.length > 0 ? namesakes : matches;
    if (found.length === 1) return goTo(found[0]);
    say(found.length === 0 ? `No area is called “${typed}”.` : `${counted(found.length, "area")} match. Choose one below.`);
    const busiest = found.sort((one, other) => data.posts[other] - data.posts[one]).slice(0, NAMESAKES);
    addChips(d3.select("#details").text(""), "", busiest, area => `${nameOf(data, area)}, ${counted(data.posts[area], "post")}`, goTo);
  });
  d3.select("#zoom-in").on("click", () => map.zoomBy(2));
  d3.select("#zoom-out").on("click", () => map.zoomBy(0.5));
  d3.select("#zoom-all").on("click", () => map.showAll());
  show(resting);
}

loadData().then(data => {
  showFixedParts(data);
  start(data);
  document.body.dataset.ready = "true";
}).catch(error => {
  d3.select("#title").text(`This atlas cannot open here, and may need a newer browser: ${error.message}`);
  throw error;
});
