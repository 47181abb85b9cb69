// Which pages there are, and what a view shows.

function hasChange(data) {
  return data.changedWords.length > 0 || data.variables.some(variable => variable.periods.length > 0);
}

// Each as its label and its first page.
function tabsOf(data) {
  return [
    ["Summary", "summary", true],
    ["Variables", "variables", data.variables.length > 0],
    ["Regions", "regions", data.divisions.length > 0],
    ["Axes", "axis", data.axes.length > 0],
    ["Change", "change", hasChange(data)],
    ["All maps", "layer", true],
    ["Method", "method", true],
  ].filter(([, , isThere]) => isThere);
}

// The first layer is the vectors' colors, if any may be shown, and the last is the amount of data.
function openingLayer(data) {
  const variable = data.variables.find(isEverRegional);
  if (data.divisions.length > 0) return divisionLayer(data, data.divisions[0]);
  if (variable) return variableLayer(data, variable, {});
  return savedLayer(data, data.layers.at(data.directions.some(Boolean) ? 0 : -1));
}

// A view as { tab, fill, layer, variable }, of which a page without a map has only the first two. It is falsy if the atlas lacks the view.
function pageOf(data, view) {
  const named = items => (view.name === undefined ? items[0] : items.find(item => item.key === view.name));
  const finding = (item, tab, fill, layerOf) => item && { tab, fill: (panel, app) => fill(panel, app, item), layer: layerOf(item) };
  const explored = layer => layer && { tab: "layer", fill: fillExplore, layer };
  switch (view.page) {
    case "summary": return { tab: "summary", fill: fillSummary, layer: openingLayer(data) };
    case "variables": return { tab: "variables", fill: fillGallery };
    case "change": return hasChange(data) && { tab: "change", fill: fillChange };
    case "method": return { tab: "method", fill: fillMethod };
    case "regions": return finding(named(data.divisions), "regions", fillDivision, division => divisionLayer(data, division));
    case "axis": return finding(named(data.axes), "axis", fillAxis, axis => savedLayer(data, axis.layer));
    case "layer": return explored(named(data.layers) && savedLayer(data, named(data.layers)));
    case "word": {
      const forms = formsOf(data, view.name ?? "");
      return explored(forms.names && formsLayer(data, forms));
    }
    case "similar": {
      const origin = data.areaOfId.get(view.name);
      return explored(data.directions[origin] && similarityLayer(data, origin));
    }
    case "variable": {
      const variable = named(data.variables);
      return variable && {
        tab: "variables",
        fill: (panel, app) => fillVariable(panel, app, variable),
        layer: variableLayer(data, variable, view),
        variable,
      };
    }
    default: return false;
  }
}
