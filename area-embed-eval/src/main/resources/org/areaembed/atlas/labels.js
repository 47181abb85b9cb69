// Writes the names of patches and of the busiest areas on a map, where they do not collide.

const FONT = '-apple-system, "Segoe UI", Roboto, Helvetica, Arial, sans-serif';
const PIXELS_PER_PLACE = 36000;
const LONGEST_LABEL = 30;

function drawText(pen, text, x, y, font, textAlign = "center") {
  Object.assign(pen, { font: `${font} ${FONT}`, textAlign, textBaseline: "middle", lineJoin: "round", lineWidth: 3.5, strokeStyle: "#ffffffe0", fillStyle: "#1c2430" });
  pen.strokeText(text, x, y);
  pen.fillText(text, x, y);
}

function drawLabels(pen, data, layer, transform, width, height) {
  const taken = [];
  const pointOf = area => transform.apply([anchorOf(data.shapes[area]).x, anchorOf(data.shapes[area]).y]);
  const isFree = box => box.left > 0 && box.top > 0 && box.right < width && box.bottom < height && !taken.some(other => sizeOf(overlapOf(box, other)) > 0);
  // Each side is a step from the point, in halves of the label's size.
  const place = (text, [x, y], weight, size, sides) => {
    pen.font = `${weight} ${size}px ${FONT}`;
    const [across, up] = [pen.measureText(text).width / 2 + 4, size / 2 + 3];
    const box = sides.map(([right, down]) => ({ left: x + (right - 1) * across, right: x + (right + 1) * across, top: y + (down - 1) * up, bottom: y + (down + 1) * up })).find(isFree);
    if (!box) return false;
    taken.push(box);
    drawText(pen, text, box.left + across, box.top + up, `${weight} ${size}px`);
    return true;
  };
  for (const { label, area } of layer.patches ?? []) place(label, pointOf(area), 700, width < 500 ? 13 : 17, [[0, 0]]);
  const view = visibleBox(transform, width, height);
  data.busiest ??= d3.sort(data.areas.filter(area => data.names[area] && data.names[area].length <= LONGEST_LABEL), area => -data.posts[area]);
  for (const area of data.busiest.filter(each => sizeOf(overlapOf(data.shapes[each], view)) > 0).slice(0, 3 + (width * height) / PIXELS_PER_PLACE)) {
    const [x, y] = pointOf(area);
    if (place(data.names[area], [x, y], 400, 12, [[0, -1], [0, 1], [1, 0], [-1, 0], [-1, 1], [1, 1]])) pen.fillRect(x - 1.5, y - 1.5, 3, 3);
  }
}
