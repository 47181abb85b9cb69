// Finds the areas that a typed text may mean. It is a name, and then perhaps a state or the like.

// What each liberty costs. From MISSPELLED on, a match is only a suggestion.
const RESPELLED = 0.1, SHORTENED = 0.3, UNTYPED = 0.4, CONTRACTED = 0.6, BEGUN = 1, SURPLUS = 2, MISSPELLED = 3, EDIT = 0.2, IN_UNIT = 4;

function wordsOf(text) {
  return (folded(text).replace(/['’]/g, "").match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).map(word => ({ word, loose: skeleton(word) }));
}

function joined(words) {
  return words.map(each => each.loose).join("");
}

// As St is of Saint, or TX of Texas.
function isContraction(short, long) {
  if (short.length < 2 || short.length > 3 || short.length >= long.length || short[0] !== long[0] || /\d/.test(short)) return false;
  let at = 0;
  return [...short].every(letter => (at = long.indexOf(letter, at) + 1) > 0);
}

// Alone, almost any word would be the long form of some short one.
function wordCost(typed, own, isAlone) {
  if (typed.word === own.word) return 0;
  if (typed.loose === own.loose) return RESPELLED;
  const isShortened = !isAlone && typed.word.at(-1) === own.word.at(-1) && (isContraction(typed.word, own.word) || (own.word.length === 2 && isContraction(own.word, typed.word)));
  return isShortened ? CONTRACTED : own.word.startsWith(typed.word) || own.loose.startsWith(typed.loose) ? BEGUN : Infinity;
}

// Each typed word takes the best of the name's words. One word, such as County, may be left over.
function nameCost(typed, name) {
  if (joined(typed) === joined(name)) return typed.every((each, index) => each.word === name[index]?.word) ? 0 : RESPELLED;
  const left = [...name];
  let cost = 0;
  let surplus = 0;
  for (const word of typed) {
    const costs = left.map(own => wordCost(word, own, typed.length === 1));
    const least = Math.min(...costs);
    if (least < Infinity && word === typed[0] && costs[0] > least) cost += 2 * RESPELLED;
    if (least < Infinity) left.splice(costs.indexOf(least), 1);
    else surplus++;
    cost += Math.min(least, SURPLUS);
  }
  return surplus > 1 || surplus === typed.length ? Infinity : cost + UNTYPED * left.length;
}

// Either may be the other's initials or contraction, as with New York and NY, or Zürich and ZH.
function unitCost(typed, unit) {
  const [one, other] = [typed, unit].map(words => words.map(each => each.word).join(""));
  const initials = words => words.map(each => each.word[0]).join("");
  if (one !== other && (one === initials(unit) || other === initials(typed))) return SHORTENED;
  const [short, long] = d3.sort([one, other], text => text.length);
  const contracted = !isContraction(short, long) ? Infinity : CONTRACTED;
  return Math.min(nameCost(typed, unit), contracted);
}

class Places {
  constructor(data) {
    this.data = data;
    this.entries = data.areas.map(area => {
      const given = [data.names[area] || data.ids[area], ...data.otherNames[area]];
      // "Buchs (SG)" carries its own unit, and "Biel/Bienne" is two names.
      const bare = given.map(name => name.replace(/\(.*?\)/g, " "));
      const names = new Set([...bare, ...bare.flatMap(name => name.split(/[/|;]| - /))]);
      const units = [unitOf(data, area), ...given.flatMap(name => name.match(/\(.*?\)/g) ?? [])];
      const [nameWords, unitWords] = [[...names], units].map(texts => texts.map(wordsOf).filter(words => words.length > 0));
      return { area, names: nameWords, units: unitWords };
    });
  }

  // Each match as { area, cost }: the cheapest first, and of those the busiest.
  find(text) {
    const { data } = this;
    const exact = data.areaOfId.get(text) ?? data.areaOfId.get(text.replace(/^area\s+/i, ""))
      ?? data.areas.find(area => nameOf(data, area) === text && nameOf(data, area) !== data.names[area]);
    if (exact !== undefined) return [{ area: exact, cost: 0 }];
    const typed = wordsOf(text).slice(0, 12);
    if (typed.length === 0) return [];
    const beforeComma = wordsOf(text.split(",")[0]).length;
    // How many words the name may have, and what that costs. A name that ignores a comma is a last resort.
    const splits = d3.range(1, typed.length + 1).map(count => [count, beforeComma >= typed.length || count === beforeComma ? 0 : BEGUN]);
    const ranked = costOfName => d3.sort(
      this.entries.map(entry => ({ area: entry.area, cost: this.costOf(entry, typed, splits, costOfName) })).filter(match => match.cost < Infinity),
      match => Math.round(100 * match.cost), match => -data.posts[match.area], match => nameOf(data, match.area));
    const found = ranked(nameCost);
    return found[0]?.cost < BEGUN ? found : ranked((words, name) => Math.min(nameCost(words, name), misspelledCost(words, name)));
  }

  costOf({ names, units }, typed, splits, costOfName) {
    let least = units.some(unit => joined(unit) === joined(typed) || nameCost(typed, unit) <= UNTYPED) ? IN_UNIT : Infinity;
    for (const [count, extra] of splits) {
      const [head, tail] = [typed.slice(0, count), typed.slice(count)];
      const cost = extra + Math.min(...names.map(name => costOfName(head, name)));
      if (cost < least) least = Math.min(least, cost + (tail.length === 0 ? 0 : Math.min(...units.map(unit => unitCost(tail, unit)))));
    }
    return least;
  }
}

// This also catches many names from a neighboring language, such as Geneva or Lucerne.
function misspelledCost(typed, name) {
  const [one, other] = [joined(typed), joined(name)];
  const isPart = other.includes(one) && (one.length > 3 || /[^a-z\d]/.test(one));
  const edits = editsBetween(one, other, one.length < 4 ? 0 : one.length < 5 ? 1 : one.length < 8 ? 2 : 3);
  const startsAlike = one.length > 3 && other.startsWith(one.slice(0, Math.ceil(0.7 * one.length)));
  return MISSPELLED + Math.min(isPart ? 0.5 : startsAlike ? 0.7 + other.length / 200 : Infinity, edits * EDIT + (one[0] === other[0] ? 0 : 0.1));
}
