// The maps of a linguistic variable, from what VariableData wrote.

const VARIABLE_MAPS = { lead: "Leading variant", share: "Share", low: "Lower bound", high: "Upper bound", evidence: "Raw evidence" };

// The fraction of the areas that may lie beyond each end of a ramp, so that one city does not wash out a country.
const OUTLYING = 0.005;

function estimatesOf({ whole, periods }) {
  return [whole, ...periods];
}

// A form that sweeps the map can be regional in each period, though all periods together are not.
function isEverRegional(variable) {
  return estimatesOf(variable).some(estimate => estimate.isRegional);
}

// Where place does not matter, there are no estimates by area to map.
function mapsOf(isRegional) {
  return isRegional ? Object.keys(VARIABLE_MAPS) : ["lead", "evidence"];
}

// For each variant its share, low and high by area.
function intervalsOf(data, variable, estimate) {
  const intervals = estimate.intervals.map(positions => {
    const [share, below, above] = positions.map(position => data.columns.at(position));
    return { share, low: share.map((steps, area) => steps - below[area]), high: share.map((steps, area) => steps + above[area]) };
  });
  const mirrored = values => values.map(steps => variable.steps - steps);
  const [first] = intervals;
  if (intervals.length === 1) intervals.push({ share: mirrored(first.share), low: mirrored(first.high), high: mirrored(first.low) });
  const scaled = values => values.map(steps => steps / variable.steps);
  return intervals.map(({ share, low, high }) => ({ share: scaled(share), low: scaled(low), high: scaled(high) }));
}

function leadLayer(data, variable, estimate) {
  return { ...decodedLayer(data, estimate.look), name: variable.name, lines: estimate.isRegional ? data.columns.linesAt(estimate.isoglosses) : [] };
}

function hasIsoglosses(data, variable) {
  return estimatesOf(variable).some(each => each.isRegional && data.columns.linesAt(each.isoglosses).length > 0);
}

// The variant that gained most from the first period to the last.
function gainerOf({ periods }) {
  const known = periods.filter(({ overall }) => !overall.some(isNaN));
  return known.length > 1 ? d3.maxIndex(known.at(-1).overall, (share, variant) => share - known[0].overall[variant]) : undefined;
}

// A variable opens where there is something to see: if only its periods are regional, on the one whose areas differ most.
// Without an isogloss the map of the lead is nearly one color, so it opens on the share of the minor variant that varies most.
function openingOf(data, variable) {
  const spreadsOf = estimate => intervalsOf(data, variable, estimate).map(({ share }) => d3.deviation(share) ?? 0);
  const estimate = variable.whole.isRegional ? variable.whole
    : d3.greatest(variable.periods.filter(each => each.isRegional), each => d3.max(spreadsOf(each))) ?? variable.whole;
  const gainer = gainerOf(variable);
  if (!estimate.isRegional || hasIsoglosses(data, variable)) return { estimate, map: "lead", variant: gainer ?? 0 };
  const commonest = d3.maxIndex(estimate.overall);
  return { estimate, map: "share", variant: gainer ?? d3.maxIndex(spreadsOf(estimate), (spread, variant) => (variant === commonest ? -1 : spread)) };
}

// What the address asks for, with defaults for what it leaves out or the variable lacks.
function choicesOf(data, variable, view) {
  const opening = (variable.opening ??= openingOf(data, variable));
  const estimate = estimatesOf(variable).find(each => each.period === view.period) ?? opening.estimate;
  return {
    estimate,
    map: [view.map ?? opening.map, "lead"].find(map => mapsOf(estimate.isRegional).includes(map)),
    variant: variable.variants.includes(view.variant) ? variable.variants.indexOf(view.variant) : opening.variant,
    hasLines: view.isogloss !== "off",
  };
}

function variableLayer(data, variable, view) {
  const { estimate, map, variant, hasLines } = choicesOf(data, variable, view);
  const lead = leadLayer(data, variable, estimate);
  const users = estimate.users.map(position => data.columns.at(position));
  const intervals = estimate.isRegional ? intervalsOf(data, variable, estimate) : undefined;
  const look = map === "lead" ? { ...lead, ...leadReading(data, variable, estimate, intervals) }
    : map === "evidence" ? evidenceLayer(data, variable, estimate, users)
    : shareLayer(data, variable, lead, intervals[variant], map, variant);
  return {
    ...look,
    name: titleOf(variable) + (estimate.period ? `, ${estimate.period}` : ""),
    lines: hasLines ? lead.lines : [],
    period: estimate.period,
    variable: { ...variable, intervals, users, variant },
    columns: variable.variants.flatMap((name, each) => [
      ...(intervals ? ["share", "low", "high"].map(part => [`${part} of ${name}`, intervals[each][part]]) : []),
      [`${plural(variable.person)} using ${name}`, users[each]],
    ]).concat(look.columns ?? []),
  };
}

function overallInWords(variable, { overall }) {
  return overall.some(isNaN) ? "" : variable.variants.map((name, variant) => `${name} ${formatPercent(overall[variant])}`).join(", ");
}

function leadReading(data, variable, estimate, intervals) {
  if (!intervals) {
    const overall = overallInWords(variable, estimate);
    const when = !isEverRegional(variable) ? "" : estimate.period ? " in this period" : " with all periods pooled";
    return { subtitle: `No sign that place matters${when}`, readingOf: () => overall && `Overall: ${overall}` };
  }
  const leaders = data.columns.at(estimate.leader);
  const percents = data.columns.at(estimate.leadPercent);
  return {
    subtitle: "The leading variant",
    readingOf: area => (Number.isNaN(leaders[area]) ? ""
      : `${variable.variants[leaders[area]]} leads (probability ${percents[area] >= 99 ? "over 99" : percents[area]}%)`),
    columns: [["leading variant", Array.from(leaders, leader => variable.variants[leader])], ["lead probability", percents.map(percent => percent / 100)]],
  };
}

// The ends of a variant's ramp. The bounds and all periods share that of the estimates, so that they can be compared.
function rampOf(data, variable, variant) {
  const shares = estimatesOf(variable).filter(each => each.isRegional).map(each => intervalsOf(data, variable, each)[variant].share);
  const [least, most] = d3.extent(shares.flatMap(each => [d3.quantile(each, OUTLYING), d3.quantile(each, 1 - OUTLYING)]));
  const [low, high] = most - least > 0.7 || most === least ? [0, 1] : d3.nice(least, most, 10);
  return { low, high, isExceeded: shares.some(each => d3.max(each) > high) };
}

// From a tint, which is not taken for missing data, to a dark shade, in equal steps of lightness.
function shadesOf(rgb) {
  const { h, c } = d3.hcl(cssColor(rgb));
  const shade = d3.piecewise(d3.interpolateLab, [d3.hcl(h, Math.min(c, 9), 94), d3.hcl(h, c, 59), d3.hcl(h, 0.7 * c, 24)]);
  return d3.quantize(shade, 64).map(each => parseInt(d3.rgb(each).formatHex().slice(1), 16));
}

function shareLayer(data, variable, lead, interval, part, variant) {
  const name = variable.variants[variant];
  const { low, high } = rampOf(data, variable, variant);
  const bound = `bound of the ${formatPercent(variable.level)} interval for the share of ${name}`;
  return valueLayer({
    subtitle: { share: `The estimated share of ${name}`, low: `The lower ${bound}`, high: `The upper ${bound}` }[part],
    note: `An area with few ${plural(variable.person)} of its own borrows from its neighbors, and has a wide interval.`,
    thin: lead.thin,
    values: interval[part],
    palette: shadesOf(variable.colors[variant]),
    low,
    high,
    format: share => shareLabel(share, [low, high], variable.variants, variant),
    textureOf: area => lead.textures[area],
    readingOf: area => (Number.isNaN(interval.share[area]) ? "" : `${name} ${intervalInWords(interval, area)}`),
  });
}

function intervalInWords({ share, low, high }, area) {
  return `${formatPercent(share[area])} (${formatPercent(low[area])} to ${formatPercent(high[area])})`;
}

function evidenceLayer(data, variable, estimate, users) {
  const people = plural(variable.person);
  const shown = area => variable.variants.flatMap((name, variant) => (users[variant][area] > 0 ? `${name}: ${counted(users[variant][area], variable.person)}` : []));
  return {
    subtitle: `The ${people} using each variant, as counted`,
    note: `A pie grows with its ${people}, and nearby areas share one until you zoom in. One ${variable.person} can count for several variants.`
      + (variable.fewest > 1 ? ` An area's variant is left out if under ${variable.fewest} ${people} there use it, so rare variants look rarer than they are.` : "")
      + (estimate.isRegional ? "" : " There is no sign that the differences are more than chance."),
    colors: data.areas.map(() => data.land),
    textures: data.areas.map(() => SOLID),
    keys: variable.variants.map((label, variant) => ({ shades: [variable.colors[variant]], label })),
    pies: { users, colors: variable.colors, noun: variable.person },
    readingOf: area => shown(area).join(", ") || (variable.fewest > 1 ? `No variant has ${counted(variable.fewest, variable.person)} here` : "No answer"),
  };
}
