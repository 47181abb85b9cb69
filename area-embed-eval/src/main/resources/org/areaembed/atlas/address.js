// Keeps the view in the address, so that reload, Back and a link return to it.

// The view is an object with some of these fields, all of them text.
const VIEW_FIELDS = ["page", "name", "map", "variant", "period", "isogloss", "area", "at"];

function readView() {
  const fields = new URLSearchParams(location.hash.slice(1));
  return { page: "summary", ...Object.fromEntries(VIEW_FIELDS.filter(field => fields.has(field)).map(field => [field, fields.get(field)])) };
}

function addressOf(view) {
  return `#${new URLSearchParams(VIEW_FIELDS.filter(field => view[field] !== undefined).map(field => [field, view[field]]))}`;
}

// A step that is not worth a press of Back replaces the last one.
function writeView(view, isStep) {
  if (addressOf(view) !== addressOf(readView())) history[isStep ? "pushState" : "replaceState"](null, "", addressOf(view));
}

// The map's position, or null for the whole map.
function positionOf(view) {
  const numbers = view.at?.split("_").map(Number) ?? [];
  return numbers.length === 3 && numbers.every(number => Math.abs(number) < 1e6) ? numbers : null;
}

function positionText(position) {
  return position?.join("_");
}
