// The controls above a variable's map. They stay in the page and only change, so they keep the focus.

function showControls(app, variable, view) {
  d3.select("#controls").property("hidden", !variable);
  if (!variable) return;
  const { estimate, map, variant, hasLines } = choicesOf(app.data, variable, view);
  d3.select("#maps").selectAll("button").data(mapsOf(isEverRegional(variable)), each => each).join("button")
    .attr("value", each => each).text(each => VARIABLE_MAPS[each]).attr("aria-pressed", each => each === map)
    .property("disabled", each => !mapsOf(estimate.isRegional).includes(each))
    .on("click", (_, each) => app.change({ map: each }));
  d3.select("#variant-label").property("hidden", map === "lead" || map === "evidence");
  d3.select("#variant").on("change", ({ target }) => app.change({ variant: variable.variants[target.selectedIndex] }))
    .selectAll("option").data(variable.variants).join("option").text(name => name).property("selected", (_, each) => each === variant);
  d3.select("#isogloss-label").property("hidden", !hasIsoglosses(app.data, variable));
  d3.select("#isogloss").property("checked", hasLines).on("change", ({ target }) => app.change({ isogloss: target.checked ? undefined : "off" }));
  const stops = estimatesOf(variable);
  const period = estimate.period || "All periods";
  d3.select("#period-label").property("hidden", variable.periods.length === 0).select("output").text(period);
  d3.select("#period-stops").selectAll("option").data(stops).join("option").attr("value", (_, stop) => stop);
  d3.select("#period").attr("max", stops.length - 1).property("value", stops.indexOf(estimate)).attr("aria-valuetext", period)
    .on("input", ({ target }) => app.change({ period: stops[target.value].period }, false));
}
