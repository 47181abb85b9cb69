// Numbers, colors and areas as text.

const LONGEST_TITLE = 40;

const formatNumber = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 }).format;
const formatWhole = new Intl.NumberFormat("en").format;

function formatPercent(share) {
  const percent = 100 * share;
  const isExtreme = percent < 2 || percent > 98;
  return `${isExtreme ? Number(percent.toFixed(1)) : Math.round(percent)}%`;
}

function plural(noun) {
  return noun === "person" ? "people" : `${noun}s`;
}

function counted(count, noun) {
  return `${formatWhole(count)} ${count === 1 ? noun : plural(noun)}`;
}

function cssColor(rgb) {
  return `#${rgb.toString(16).padStart(6, "0")}`;
}

// The state or the like in which an area lies, or nothing.
function unitOf({ units }, area) {
  const name = units?.names[units.ofArea[area]];
  return name && !units.areNamed ? `${units.property} ${name}` : (name ?? "");
}

// Each area's name, with as much else as tells it from its namesakes.
function fullNames(data) {
  const extended = (names, extend) => {
    const uses = d3.rollup(names, same => same.length, name => name);
    return names.map((name, area) => (uses.get(name) > 1 ? extend(name, area) : name));
  };
  const withUnit = (name, area) => (unitOf(data, area) ? `${name}, ${unitOf(data, area)}` : name);
  const own = data.names.map((name, area) => name || (/^\d+$/.test(data.ids[area]) ? `Area ${data.ids[area]}` : data.ids[area]));
  return extended(data.units?.areNamed ? own.map(withUnit) : extended(own, withUnit), (name, area) => `${name} (${data.ids[area]})`);
}

function nameOf(data, area) {
  return (data.fullNames ??= fullNames(data))[area];
}

// What an area's amount of data is counted in.
function postNoun(data) {
  return data.isQuestionnaire ? data.person : "post";
}

function wordNoun(data) {
  return data.isQuestionnaire ? "answer" : "word";
}

// The name of a variable apart from its variants, such as a survey's item, or nothing.
function itemOf({ name, variants }) {
  const listing = variants.join("/");
  return name.endsWith(listing) ? name.slice(0, name.length - listing.length).replace(/: $/, "") : name;
}

// A name that fits above a map. A survey's item can have a dozen long answers.
function titleOf(variable) {
  const { name } = variable;
  const cut = name.lastIndexOf("/", LONGEST_TITLE);
  return name.length <= LONGEST_TITLE ? name : cut > 0 ? `${name.slice(0, cut)}/…` : itemOf(variable) || name;
}

function evidenceOf(data, area, layer) {
  if (data.posts[area] === 0) return `No ${plural(postNoun(data))}`;
  const authors = data.authors[area] > 0 && !data.isQuestionnaire ? ` by ${counted(data.authors[area], "author")}` : "";
  return `${counted(data.posts[area], postNoun(data))}${authors}, ${counted(data.tokens[area], wordNoun(data))}`
    + (layer.period ? " in all periods" : "");
}
