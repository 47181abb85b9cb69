// The maps of a linguistic variable, from what VariableData wrote.

const VARIABLE_MAPS = { lead: "Leading variant", share: "Share", low: "Lower bound", high: "Upper bound", evidence: "Raw evidence" };

// Where place does not matter, there are no estimates by area to map.
function mapsOf(estimate) {
  return estimate.isRegional ? Object.keys(VARIABLE_MAPS) : ["lead", "evidence"];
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

function hasIsoglosses(data, { whole, periods }) {
  return [whole, ...periods].some(each => each.isRegional && data.columns.linesAt(each.isoglosses).length > 0);
}

// Without an isogloss the map of the lead is nearly one color. The variable then opens on the share of the minor variant that varies most.
function openingOf(data, variable) {
  const { whole } = variable;
  if (!whole.isRegional || hasIsoglosses(data, variable)) return { map: "lead", variant: 0 };
  const commonest = d3.maxIndex(whole.overall);
  return { map: "share", variant: d3.maxIndex(intervalsOf(data, variable, whole), ({ share }, variant) => (variant === commonest ? -1 : d3.deviation(share))) };
}

// What the address asks for, with defaults for what it leaves out or the variable lacks.
function choicesOf(data, variable, view) {
  const opening = (variable.opening ??= openingOf(data, variable));
  const estimate = variable.periods.find(each => each.period === view.period) ?? variable.whole;
  return {
    estimate,
    map: [view.map ?? opening.map, "lead"].find(map => mapsOf(estimate).includes(map)),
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
    name: variable.name + (estimate.period ? `, ${estimate.period}` : ""),
    lines: hasLines ? lead.lines : [],
    variable: { ...variable, intervals, users },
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
    return { subtitle: "No sign that place matters", readingOf: () => overall && `Overall: ${overall}` };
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

// A variant's least and greatest estimated share, in any area and period.
function rangeOf(data, variable, variant) {
  variable.ranges ??= d3.transpose([variable.whole, ...variable.periods].filter(each => each.isRegional)
    .map(each => intervalsOf(data, variable, each).map(({ share }) => d3.extent(share)))).map(extents => d3.extent(extents.flat()));
  return variable.ranges[variant];
}

function shareLayer(data, variable, lead, interval, part, variant) {
  const name = variable.variants[variant];
  const color = d3.lab(cssColor(variable.colors[variant]));
  const shade = d3.piecewise(d3.interpolateLab, ["#faf8f3", color, color.darker(1.6)]);
  // The bounds and all periods share the ramp of the estimates, so that they can be compared.
  const [least, most] = rangeOf(data, variable, variant);
  const [low, high] = most - least > 0.7 || most === least ? [0, 1] : d3.nice(least, most, 5);
  const bound = `bound of the ${formatPercent(variable.level)} interval for the share of ${name}`;
  return valueLayer({
    subtitle: { share: `The estimated share of ${name}`, low: `The lower ${bound}`, high: `The upper ${bound}` }[part],
    note: "An area with few people of its own borrows from its neighbors, and has a wide interval.",
    thin: lead.thin,
    values: interval[part],
    palette: d3.quantize(shade, 64).map(each => parseInt(d3.rgb(each).formatHex().slice(1), 16)),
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
    subtitle: `The ${people} who use each variant, as counted`,
    note: "A pie grows with its people, and nearby areas share one until you zoom in."
      + " Whoever uses two variants counts for both."
      + (variable.fewest > 1 ? ` An area's variant is left out if under ${variable.fewest} ${people} there use it, so rare variants look rarer than they are.` : "")
      + (estimate.isRegional ? "" : " There is no sign that the differences are more than chance."),
    colors: data.areas.map(() => data.land),
    textures: data.areas.map(() => SOLID),
    keys: variable.variants.map((label, variant) => ({ shades: [variable.colors[variant]], label })),
    pies: { users, colors: variable.colors, noun: variable.person },
    readingOf: area => shown(area).join(", ") || (variable.fewest > 1 ? `No variant has ${variable.fewest} users here` : "No answer"),
  };
}
