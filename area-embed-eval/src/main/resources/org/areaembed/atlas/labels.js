// Writes the names of patches and of the busiest areas on a map, where they do not collide.

const FONT = '-apple-system, "Segoe UI", Roboto, Helvetica, Arial, sans-serif';
const PIXELS_PER_PLACE = 36000;
const LONGEST_LABEL = 30;
const SIDES = [[0, -1], [0, 1], [1, 0], [-1, 0], [-1, 1], [1, 1], [1, -1], [-1, -1]];

function drawText(pen, text, x, y, font, textAlign = "center") {
  Object.assign(pen, { font: `${font} ${FONT}`, textAlign, textBaseline: "middle", lineJoin: "round", lineWidth: 3.5, strokeStyle: "#ffffffe0", fillStyle: "#1c2430" });
  pen.strokeText(text, x, y);
  pen.fillText(text, x, y);
}

// No label covers another or one of the circles, so a place under a pie is named beside it.
function drawLabels(pen, { data, traced, width, height, labelSize }, layer, circles) {
  const taken = [];
  const pointOf = area => traced.apply([anchorOf(data.shapes[area]).x, anchorOf(data.shapes[area]).y]);
  const touches = (box, { x, y, radius }) => Math.hypot(Math.max(box.left - x, 0, x - box.right), Math.max(box.top - y, 0, y - box.bottom)) < radius - 3;
  const isFree = box => box.left > 0 && box.top > 0 && box.right < width && box.bottom < height
    && !taken.some(other => sizeOf(overlapOf(box, other)) > 0) && !circles.some(circle => touches(box, circle));
  // Each side is a step from the point, in halves of the label's size and the gap.
  const place = (text, [x, y], weight, size, sides, gap = 0) => {
    pen.font = `${weight} ${size}px ${FONT}`;
    const [across, up] = [pen.measureText(text).width / 2 + 4, size / 2 + 3];
    const box = sides.map(([right, down]) => [x + right * (across + gap), y + down * (up + gap)])
      .map(([atX, atY]) => ({ left: atX - across, right: atX + across, top: atY - up, bottom: atY + up })).find(isFree);
    if (!box) return false;
    taken.push(box);
    drawText(pen, text, box.left + across, box.top + up, `${weight} ${size}px`);
    return true;
  };
  for (const { label, area } of layer.patches ?? []) place(label, pointOf(area), 700, width < 500 ? 13 : labelSize + 5, [[0, 0]]);
  const view = visibleBox(traced, width, height);
  data.busiest ??= d3.sort(data.areas.filter(area => data.names[area] && data.names[area].length <= LONGEST_LABEL), area => -data.posts[area]);
  for (const area of data.busiest.filter(each => sizeOf(overlapOf(data.shapes[each], view)) > 0).slice(0, 3 + (width * height) / PIXELS_PER_PLACE)) {
    const [x, y] = pointOf(area);
    const pie = circles.find(circle => circle.x === x && circle.y === y);
    if (!place(data.names[area], [x, y], 400, labelSize, SIDES, pie?.radius) || pie) continue;
    pen.strokeRect(x - 1, y - 1, 2, 2);
    pen.fillRect(x - 1.5, y - 1.5, 3, 3);
  }
}
