// Small parts of the page. Text goes in only through text(), so a name can never become markup.

// A real link, which can be copied or opened in a new tab. A plain click also keeps the zoom and the chosen area.
function addLink(parent, app, view, text) {
  return parent.append("a").attr("href", addressOf(view)).text(text).on("click", event => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    app.go(view);
  });
}

function addText(parent, text, className) {
  if (text) parent.append("p").attr("class", className).text(text);
}

function addSection(parent, heading, text) {
  if (!text) return;
  parent.append("h3").text(heading);
  addText(parent, text);
}

// A word links to its map if the atlas has its counts.
function addWord(parent, app, text, label = text) {
  return formsOf(app.data, text).names ? addLink(parent, app, { page: "word", name: text }, label) : parent.append("span").text(label);
}

function addWords(parent, app, words) {
  const chips = parent.append("div").attr("class", "chips");
  for (const word of words) addWord(chips, app, word);
}

// A heading or a cell is text, or a function that fills it.
function addTable(parent, headings, rows) {
  const table = parent.append("div").attr("class", "scroll").append("table");
  const addRow = (row, tag, cells) => cells.forEach(cell => (typeof cell === "function" ? cell(row.append(tag)) : row.append(tag).text(cell)));
  addRow(table.append("thead").append("tr"), "th", headings);
  const body = table.append("tbody");
  for (const cells of rows) addRow(body.append("tr"), "td", cells);
  return table;
}

function addDot(parent, color) {
  parent.append("i").attr("class", "dot").style("background", cssColor(color));
}

// Links to the others of its kind, if there are any.
function addSiblings(parent, app, page, items, current) {
  if (items.length < 2) return;
  const chips = parent.append("div").attr("class", "chips");
  for (const item of items) addLink(chips, app, { page, name: item.key }, item.key).attr("aria-current", item === current ? "true" : null);
}
