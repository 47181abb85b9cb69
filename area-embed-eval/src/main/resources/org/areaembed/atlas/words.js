// Maps of the raw counts of a word, or of the words of a pair.

// Below this share of all uses, a form would vanish on a ramp from none to all.
const RARE = 0.15;

function countsLayer(data, settings) {
  const withheld = `Not published: too few ${plural(data.person)}`;
  const layer = valueLayer({
    ...settings,
    subtitle: "Raw counts, neither smoothed nor tested",
    readingOf: area => (data.withheld[area] ? withheld : data.posts[area] === 0 ? "" : settings.readingOf(area)),
  });
  explainGaps(layer, 0xe9e9e9, withheld, area => data.withheld[area]);
  return layer;
}

function published(data, counts) {
  return counts.map((count, area) => (data.withheld[area] || data.posts[area] === 0 ? NaN : count));
}

function wordLayer(data, word) {
  const uses = published(data, data.counts.of(word));
  const values = data.tokens.map((tokens, area) => (1000 * uses[area]) / tokens);
  const isThin = area => data.tokens[area] < data.enoughTokens;
  return countsLayer(data, {
    name: `${word} per 1,000 words`,
    thin: `under ${counted(data.enoughTokens, "word")}`,
    values,
    palette: data.palettes.SEQUENTIAL,
    low: 0,
    high: topOf(values, values.filter((value, area) => !isThin(area) && !Number.isNaN(value))),
    textureOf: area => (isThin(area) ? THIN : SOLID),
    readingOf: area => (Number.isNaN(values[area]) ? "" : `${formatNumber(values[area])} (${counted(uses[area], "use")})`),
    columns: [["per_1000_words", values], ["uses", uses], ["words", data.tokens]],
  });
}

// In a survey, a word is item=answer. An area without any answer to that item has a gap and not a zero.
function answerLayer(data, word) {
  const item = word.slice(0, word.indexOf("="));
  const answers = data.words.filter(other => other.startsWith(`${item}=`)).map(other => data.counts.of(other));
  const totals = published(data, data.areas.map(area => d3.sum(answers, counts => counts[area]) || NaN));
  const uses = data.counts.of(word).map((count, area) => (totals[area] > 0 ? count : NaN));
  const values = uses.map((count, area) => count / totals[area]);
  return countsLayer(data, {
    name: word,
    note: `Its share of the answers to ${item}, not counting any that are too rare to be in the atlas.`,
    thin: `under ${counted(data.enoughTokens, "answer")} to all items`,
    values,
    palette: data.palettes.SEQUENTIAL,
    low: 0,
    high: Math.min(1, topOf(values, values.filter(value => value >= 0))),
    format: formatPercent,
    textureOf: area => (data.tokens[area] < data.enoughTokens ? THIN : SOLID),
    readingOf: area => (Number.isNaN(values[area]) ? "" : `${formatPercent(values[area])} (${formatWhole(uses[area])} of ${counted(totals[area], "answer")})`),
    columns: [["share", values], ["uses", uses], ["answers to the item", totals]],
  });
}

function pairLayer(data, names, keys) {
  const uses = keys.map(key => published(data, data.counts.of(key)));
  const totals = data.areas.map(area => uses.reduce((sum, counts) => sum + counts[area], 0));
  const overall = uses.map(counts => d3.sum(counts) / d3.sum(totals));
  const shown = names.length === 2 && overall[1] < RARE ? 1 : 0;
  const isRare = overall[shown] < RARE;
  const values = totals.map((total, area) => uses[shown][area] / total);
  const high = isRare ? Math.min(1, topOf(values, values.filter((_, area) => totals[area] >= data.enoughUses))) : 1;
  const unused = names.length === 2 ? "neither form" : "none of the forms";
  const layer = countsLayer(data, {
    name: `The share of ${names[shown]} in ${names.join("/")}`,
    thin: `under ${counted(data.enoughUses, "use")}`,
    values,
    palette: isRare ? data.palettes.SEQUENTIAL : data.palettes.DIVERGING,
    low: 0,
    high,
    format: share => shareLabel(share, [0, high], names, shown),
    textureOf: area => (totals[area] < data.enoughUses ? THIN : SOLID),
    readingOf: area => (totals[area] === 0 ? `Uses ${unused}`
      : `${formatPercent(values[area])} (${names.map((name, form) => `${name} ${formatWhole(uses[form][area])}`).join(", ")})`),
    columns: [[`share of ${names[shown]}`, values], ...names.map((name, form) => [`uses of ${name}`, uses[form]])],
  });
  explainGaps(layer, 0xb4b4b4, `Has ${plural(postNoun(data))}, but ${unused}`, area => totals[area] === 0);
  return layer;
}

// The ends of a ramp of shares name the words.
function shareLabel(share, ends, names, shown) {
  if (share === 0) return names.length === 2 ? `only ${names[1 - shown]}` : `no ${names[shown]}`;
  if (share === 1) return `only ${names[shown]}`;
  return `${formatNumber(100 * share)}%${ends.includes(share) ? ` ${names[shown]}` : ""}`;
}

// The forms that a text asks for as { names, keys }, or { unknown } with the first that the atlas lacks.
function formsOf(data, text) {
  const pair = data.pairs.find(each => each.names.join("/") === text);
  if (pair) return pair;
  const parts = data.counts.find(text) ? [text] : text.split("/").filter(part => part.trim());
  const unknown = parts.length === 0 ? text : parts.find(part => !data.counts.find(part));
  if (unknown !== undefined) return { unknown };
  const names = [...new Set(parts.map(part => data.counts.find(part)))];
  return { names, keys: names };
}

function formsLayer(data, { names, keys }) {
  if (names.length > 1) return pairLayer(data, names, keys);
  return data.isQuestionnaire && names[0].includes("=") ? answerLayer(data, names[0]) : wordLayer(data, names[0]);
}
