// The visible part of the map with its title, legend and scale, as one picture to download or print.

const FIGURE = { width: 880, mostMapHeight: 720, margin: 24, rampWidth: 420, labelSize: 14 };

// Lays things out from the top down. It first only notes what to draw, since the height is not yet known.
class Sheet {
  constructor() {
    this.canvas = document.createElement("canvas");
    this.pen = this.canvas.getContext("2d");
    this.strokes = [];
    this.y = FIGURE.margin;
  }

  widthOf(text, font) {
    return Object.assign(this.pen, { font: `${font} ${FONT}` }).measureText(text).width;
  }

  text(text, x, y, font, textAlign = "left", fillStyle = "#1c2430") {
    const room = textAlign === "left" ? FIGURE.margin + FIGURE.width - x : FIGURE.width;
    this.strokes.push(pen => Object.assign(pen, { font: `${font} ${FONT}`, textAlign, fillStyle, textBaseline: "top" }).fillText(text, x, y, room));
  }

  image(canvas, ...box) {
    this.strokes.push(pen => pen.drawImage(canvas, ...box));
  }

  frame(...box) {
    this.strokes.push(pen => Object.assign(pen, { strokeStyle: "#999", lineWidth: 0.5 }).strokeRect(...box));
  }

  paragraph(text, font, lineHeight, color) {
    const lines = [];
    for (const word of text ? text.split(" ") : []) {
      if (lines.length > 0 && this.widthOf(`${lines.at(-1)} ${word}`, font) <= FIGURE.width) lines.push(`${lines.pop()} ${word}`);
      else lines.push(word);
    }
    for (const line of lines) {
      this.text(line, FIGURE.margin, this.y, font, "left", color);
      this.y += lineHeight;
    }
  }

  finish() {
    Object.assign(this.canvas, { width: DENSITY * (FIGURE.width + 2 * FIGURE.margin), height: DENSITY * Math.ceil(this.y + FIGURE.margin / 2) });
    Object.assign(this.pen, { fillStyle: "#fff" }).fillRect(0, 0, this.canvas.width, this.canvas.height);
    this.pen.scale(DENSITY, DENSITY);
    this.strokes.forEach(stroke => stroke(this.pen));
    return this.canvas;
  }
}

function addMap(sheet, data, map) {
  const shown = overlapOf(wholeBox(data), visibleBox(map.transform, map.width, map.height));
  const box = sizeOf(shown) > 0 ? shown : wholeBox(data);
  const height = Math.ceil(Math.min(FIGURE.mostMapHeight, (FIGURE.width * (box.bottom - box.top)) / (box.right - box.left)));
  const painter = new Painter(data, FIGURE.width, height, FIGURE.labelSize);
  const canvas = document.createElement("canvas");
  painter.trace(fitted(box, FIGURE.width, height));
  painter.paint(canvas, map.layer, map.selected);
  sheet.image(canvas, FIGURE.margin, sheet.y, FIGURE.width, height);
  sheet.y += height + 4;
  const { pixels, label } = scaleBar(data, painter.traced, FIGURE.width, height);
  const start = FIGURE.margin + FIGURE.width - pixels;
  sheet.image(shadesSwatch([0x222222]), start, sheet.y + 6, pixels, 3);
  sheet.text(label, start - 8, sheet.y, "14px", "right");
  sheet.y += 24;
}

function addLegend(sheet, data, layer) {
  const { margin, width, rampWidth } = FIGURE;
  if (layer.ramp) {
    sheet.image(rampCanvas(layer.ramp.colors), margin, sheet.y, rampWidth, 16);
    layer.ramp.labels.forEach((label, index) => sheet.text(label, margin + (index * rampWidth) / 2, sheet.y + 21, "15px", ["left", "center", "right"][index]));
    sheet.y += 48;
  }
  let x = margin;
  for (const { swatch, label, isLine } of keysOf(data, layer)) {
    const room = SWATCH.width + 7 + sheet.widthOf(label, "15px");
    if (x > margin && x + room > margin + width) [x, sheet.y] = [margin, sheet.y + 24];
    sheet.image(swatch, x, sheet.y, SWATCH.width, SWATCH.height);
    if (!isLine) sheet.frame(x, sheet.y, SWATCH.width, SWATCH.height);
    sheet.text(label, x + SWATCH.width + 7, sheet.y, "15px");
    x += room + 22;
  }
  if (x > margin) sheet.y += 28;
}

// A printed page names the atlas at its head, and needs no credit.
function figureOf(data, map, credit) {
  const sheet = new Sheet();
  sheet.paragraph(map.layer.name, "700 24px", 31);
  sheet.paragraph(map.layer.subtitle, "16px", 22, "#555");
  sheet.y += 6;
  addMap(sheet, data, map);
  addLegend(sheet, data, map.layer);
  sheet.paragraph(map.layer.note, "14px", 19, "#555");
  if (map.selected !== NOWHERE) sheet.paragraph(`Outlined: ${nameOf(data, map.selected)}.`, "14px", 19, "#555");
  sheet.paragraph(credit, "italic 14px", 19, "#555");
  return sheet.finish();
}
