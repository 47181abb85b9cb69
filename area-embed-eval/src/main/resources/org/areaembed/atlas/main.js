// Connects the address, the controls, the map and the panels. Every change goes into the address, and the page follows that.

const SCROLLING = ["panel", "scroller"];

class App {
  constructor(data) {
    this.data = data;
    this.scrolls = new Map();
    this.smallMaps = new SmallMaps(data);
    this.map = new MapView(data, {
      onHover: (area, point) => showTooltip(data, this.map.layer, area, point),
      onSelect: area => this.select(area),
      onMove: position => writeView((this.view = { ...this.view, at: positionText(position) }), false),
    });
    d3.select("#title").text(data.title);
    for (const [label, page] of tabsOf(data)) addLink(d3.select("#tabs"), this, { page }, label).datum(page);
    if (data.isQuestionnaire) d3.select("#word").attr("placeholder", "Map an answer").attr("aria-label", "Map an answer or an item");
    searchBox("word", wordSearch(data, view => this.go(view)));
    searchBox("place", placeSearch(data, area => this.goTo(area)));
    d3.select("#skip").on("click", () => this.map.element.focus());
    d3.select("#zoom-in").on("click", () => this.map.zoomBy(2));
    d3.select("#zoom-out").on("click", () => this.map.zoomBy(0.5));
    d3.select("#zoom-all").on("click", () => this.map.showAll());
    d3.select("#download-image").on("click", () => downloadImage(data, this.map));
    d3.select("#download-table").on("click", () => downloadTable(data, this.map.layer));
    d3.select("#print").on("click", () => print());
    addEventListener("pointerdown", event => (this.isTouched = event.pointerType === "touch"), true);
    addEventListener("keydown", event => (this.isTouched &&= event.key !== "Tab"), true);
    addEventListener("beforeprint", () => this.preparePrint());
    addEventListener("popstate", () => this.show());
    this.show();
  }

  // Opens another page. From one map to the next, the zoom and the chosen area stay, so that they can be compared.
  go(view) {
    const kept = this.page.layer && view.page !== "summary" ? { area: this.view.area, at: positionText(this.map.position) } : {};
    writeView({ ...kept, ...view }, true);
    this.show();
  }

  change(fields, isStep = true) {
    writeView({ ...this.view, at: this.page.layer && positionText(this.map.position), ...fields }, isStep);
    this.show();
  }

  select(area) {
    this.change({ area: this.data.ids[area] });
  }

  goTo(area) {
    const page = this.page.layer ? {} : { page: "summary", name: undefined };
    this.change({ ...page, area: this.data.ids[area], at: positionText(this.map.positionOn(area)) });
    this.focusMap();
  }

  // Whoever taps has no use for the keyboard's ring.
  focusMap() {
    if (!this.isTouched) this.map.element.focus({ preventScroll: true });
  }

  show() {
    const { data } = this;
    const asked = readView();
    const page = pageOf(data, asked);
    const last = this.view;
    if (this.page) this.scrolls.set(this.placeInText(), SCROLLING.map(id => document.getElementById(id).scrollTop));
    this.view = page ? asked : { page: "summary" };
    this.page = page || pageOf(data, this.view);
    d3.select("#message").property("hidden", Boolean(page)).text(page ? "" : `This atlas has no “${asked.name ?? asked.page}”, so it shows the summary.`);
    const { tab, layer, variable } = this.page;
    const area = (layer && data.areaOfId.get(this.view.area)) ?? NOWHERE;
    document.title = tab === "summary" ? data.title : `${layer?.name ?? tabsOf(data).find(([, first]) => first === tab)[0]} – ${data.title}`;
    d3.select("main").attr("data-page", this.view.page).classed("without-map", !layer);
    d3.selectAll("#tabs a").attr("aria-current", first => (first === tab ? "page" : null));
    document.querySelector("#tabs [aria-current]").scrollIntoView({ block: "nearest", inline: "nearest" });
    if (this.view.page !== last?.page || this.view.name !== last?.name) this.showPanel();
    showControls(this, variable, this.view);
    showDetails(this, layer, area);
    showTooltip(data, layer, NOWHERE);
    if (!layer) return;
    showLegend(data, layer);
    this.map.show(layer, area, positionOf(this.view));
    // On a phone the map may have scrolled out of sight.
    if (area !== NOWHERE && this.view.area !== last?.area) document.getElementById("stage").scrollIntoView({ block: "start" });
  }

  showPanel() {
    const panel = d3.select("#panel");
    const focused = panel.node().contains(document.activeElement) && document.activeElement;
    this.page.fill(panel.text(""), this);
    const [inPanel, inPage] = this.scrolls.get(this.placeInText()) ?? [0, 0];
    panel.property("scrollTop", inPanel);
    // On a phone, a new map must come into sight.
    d3.select("#scroller").property("scrollTop", this.page.layer && this.page.tab !== "summary" ? 0 : inPage);
    if (!focused) return;
    const same = panel.selectAll("a").nodes().find(link => (focused.id ? link.id === focused.id : link.href === focused.href));
    (same ?? panel.node()).focus({ preventScroll: true });
  }

  // Views with the same text share their scroll position, so a reader comes back to where they were in a list.
  placeInText() {
    return this.page.tab === "layer" ? "layer" : addressOf({ page: this.view.page, name: this.view.name });
  }

  preparePrint() {
    this.smallMaps.paint();
    const figure = d3.select("#figure").text("");
    if (this.page.layer) figure.append(() => figureOf(this.data, this.map));
  }
}

loadData().then(data => {
  window.app = new App(data);
  document.body.dataset.ready = "true";
}).catch(error => {
  d3.select("#title").text(`This atlas cannot open here, and may need a newer browser: ${error.message}`);
  throw error;
});
