// The two search boxes, whose results drop down right below them.

const MOST_RESULTS = 60;
const WORD_RESULTS = 8;

// search(text) gives { message, results, isCertain }, and each result is { label, detail, choose }.
function searchBox(name, search) {
  const input = d3.select(`#${name}`);
  const popup = d3.select(`#${name}-results`);
  let results = [];
  let active = -1;

  function close() {
    [results, active] = [[], -1];
    popup.property("hidden", true);
    input.attr("aria-expanded", false).attr("aria-activedescendant", null);
  }

  function choose(result) {
    close();
    input.node().blur();
    result.choose();
  }

  function update() {
    close();
    const text = input.property("value").trim();
    if (!text) return false;
    const found = search(text);
    results = found.results;
    popup.property("hidden", false).select("p").text(found.message);
    input.attr("aria-expanded", true);
    const items = popup.select("ul").text("").selectAll("li").data(results).join("li")
      .attr("role", "option").attr("id", (_, index) => `${name}-${index}`).on("click", (_, result) => choose(result));
    items.append("span").text(result => result.label);
    items.append("small").text(result => result.detail);
    return found.isCertain;
  }

  function step(by) {
    if (results.length === 0) update();
    if (results.length === 0) return;
    active = (Math.max(active, by < 0 ? 0 : -1) + by + results.length) % results.length;
    input.attr("aria-activedescendant", `${name}-${active}`);
    popup.selectAll("li").attr("aria-selected", (_, index) => index === active).nodes()[active].scrollIntoView({ block: "nearest" });
  }

  // Pressing a result must not take the focus, or the list would close before the click.
  popup.on("mousedown", event => event.preventDefault());
  input.on("input", update).on("focus", () => input.node().select()).on("blur", close).on("keydown", event => {
    const action = { ArrowDown: () => step(1), ArrowUp: () => step(-1), Escape: close }[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  });
  d3.select(`#${name}-form`).on("submit", event => {
    event.preventDefault();
    if (active >= 0) choose(results[active]);
    else if (update()) choose(results[0]);
  });
}

function placeSearch(data, goTo) {
  let places;
  return text => {
    const all = (places ??= new Places(data)).find(text);
    const best = all[0]?.cost;
    const isOneLetterOff = ({ cost }) => cost === MISSPELLED + EDIT;
    const matches = all.filter(match => match.cost <= best + BEGUN + UNTYPED || isOneLetterOff(match));
    const equals = matches.filter(({ cost }) => cost < best + RESPELLED / 2).length;
    const isFound = best < MISSPELLED;
    return {
      message: best === IN_UNIT ? `${counted(equals, "area")} in “${text}”`
        : !isFound ? `No area is called “${text}”.${matches.length > 0 ? " Did you mean:" : ""}`
        : equals > 1 ? `${counted(equals, "area")} match equally well. Choose one.` : "",
      isCertain: isFound && equals === 1 && !matches.some(isOneLetterOff),
      results: matches.slice(0, MOST_RESULTS).map(({ area }) => ({ label: nameOf(data, area), detail: counted(data.posts[area], postNoun(data)), choose: () => goTo(area) })),
    };
  };
}

function wordSearch(data, go) {
  // In a survey, a word is item=answer, and readers type only the answer.
  const typedForm = word => (data.isQuestionnaire ? word.slice(word.indexOf("=") + 1) : word);
  let foldedWords;
  return text => {
    const { names, unknown } = formsOf(data, text);
    const parts = names?.length === 1 ? [text] : text.split("/");
    const wanted = unknown ?? parts.at(-1);
    foldedWords ??= data.words.map(word => folded(typedForm(word)));
    const near = nearWords(data.words, foldedWords, typedForm(wanted)).map(word => parts.map(part => (part === wanted ? word : part)).join("/"));
    const counts = [...new Set([...(names ? [names.join("/")] : []), ...near])].slice(0, WORD_RESULTS)
      .map(name => ({ label: name, detail: "raw counts", choose: () => go({ page: "word", name }) }));
    const has = (variable, part) => [itemOf(variable), ...variable.variants].some(name => name && folded(name) === folded(part.trim()));
    const variables = data.variables.filter(variable => parts.every(part => has(variable, part)))
      .map(variable => ({ label: titleOf(variable), detail: "variable", choose: () => go({ page: "variable", name: variable.key }) }));
    const isKnown = names || variables.length > 0 || (parts.length === 1 && data.isQuestionnaire && foldedWords.includes(folded(text)));
    return {
      message: isKnown ? "" : `“${unknown.trim()}” is not among this atlas's ${counted(data.words.length, wordNoun(data))}.${counts.length > 0 ? " Did you mean:" : ""}`,
      isCertain: Boolean(names) || variables.length === 1,
      results: names ? [counts[0], ...variables, ...counts.slice(1)] : [...variables, ...counts],
    };
  };
}
