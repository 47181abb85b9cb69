// Writes the names of patches and of the busiest areas on a map, where they do not collide.

const FONT = "system-ui, sans-serif";
const PIXELS_PER_PLACE = 42000;

function drawText(pen, text, x, y, font, textAlign = "center") {
  Object.assign(pen, { font: `${font} ${FONT}`, textAlign, textBaseline: "middle", lineJoin: "round", lineWidth: 3, strokeStyle: "#ffffffd0", fillStyle: "#1c2430" });
  pen.strokeText(text, x, y);
  pen.fillText(text, x, y);
}

function drawLabels(pen, data, layer, transform, width, height) {
  const view = visibleBox(transform, width, height);
  const taken = [];
  const place = (text, area, font, hasDot) => {
    if (sizeOf(overlapOf(data.shapes[area], view)) === 0) return;
    const anchor = anchorOf(data.shapes[area]);
    const [x, y] = transform.apply([anchor.x, anchor.y]);
    pen.font = `${font} ${FONT}`;
    const half = pen.measureText(text).width / 2;
    const middle = hasDot ? y - 10 : y;
    const box = { left: x - half - 8, right: x + half + 8, top: middle - 12, bottom: y + 10 };
    if (box.left < -8 || box.top < 0 || box.right > width + 8 || box.bottom > height || taken.some(other => sizeOf(overlapOf(box, other)) > 0)) return;
    taken.push(box);
    drawText(pen, text, x, middle, font);
    if (hasDot) pen.fillRect(x - 1.5, y - 1.5, 3, 3);
  };
  for (const { label, area } of layer.patches ?? []) place(label, area, `700 ${width < 500 ? 13 : 17}px`, false);
  const most = taken.length + 2 + (width * height) / PIXELS_PER_PLACE;
  data.busiest ??= d3.sort(data.areas.filter(area => data.names[area] && data.names[area].length <= 30), area => -data.posts[area]);
  for (const area of data.busiest) {
    if (taken.length >= most) break;
    place(data.names[area], area, "11px", true);
  }
}
