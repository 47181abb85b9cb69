// Questions about outlines and the scale, in the map's units.

const ROWS_TRIED = 9;

// A point well inside a shape, with the room that it has there. The middle of its box may lie in another area.
function anchorOf(shape) {
  if (shape.anchor) return shape.anchor;
  let best = { x: (shape.left + shape.right) / 2, y: (shape.top + shape.bottom) / 2, room: 0 };
  // Each ring gets its own rows, since a few for all might pass between islands.
  for (const ring of d3.sort(shape.rings, each => -each.length).slice(0, 5)) {
    const [top, bottom] = d3.extent(ring.filter((_, cell) => cell % 2 === 1));
    for (let row = 0.5; row < ROWS_TRIED; row++) {
      const y = top + ((bottom - top) * row) / ROWS_TRIED;
      for (const [left, right] of spansOf(shape, y, 1)) {
        const x = (left + right) / 2;
        const [above, below] = spansOf(shape, x, 0).find(([from, to]) => from <= y && y <= to) ?? [y, y];
        const room = Math.min(x - left, y - above, below - y);
        if (room > best.room) best = { x, y, room };
      }
    }
  }
  return (shape.anchor = best);
}

// The stretches inside a shape of the line on which one coordinate (0 for x, 1 for y) has a value.
function spansOf(shape, value, axis) {
  const crossings = [];
  for (const ring of shape.rings) {
    for (let to = 0, from = ring.length - 2; to < ring.length; from = to, to += 2) {
      if (ring[from + axis] <= value === ring[to + axis] <= value) continue;
      const along = (value - ring[from + axis]) / (ring[to + axis] - ring[from + axis]);
      crossings.push(ring[from + 1 - axis] + along * (ring[to + 1 - axis] - ring[from + 1 - axis]));
    }
  }
  return d3.pairs(crossings.sort(d3.ascending)).filter((_, span) => span % 2 === 0);
}

function wholeBox(data) {
  return { left: 0, top: 0, right: data.width, bottom: data.height };
}

function visibleBox(transform, width, height) {
  const [[left, top], [right, bottom]] = [transform.invert([0, 0]), transform.invert([width, height])];
  return { left, top, right, bottom };
}

function overlapOf(one, other) {
  return {
    left: Math.max(one.left, other.left),
    top: Math.max(one.top, other.top),
    right: Math.min(one.right, other.right),
    bottom: Math.min(one.bottom, other.bottom),
  };
}

function sizeOf({ left, top, right, bottom }) {
  return Math.max(0, right - left) * Math.max(0, bottom - top);
}

function centeredOn(x, y, scale, width, height) {
  return d3.zoomIdentity.translate(width / 2, height / 2).scale(scale).translate(-x, -y);
}

function fitted({ left, top, right, bottom }, width, height) {
  return centeredOn((left + right) / 2, (top + bottom) / 2, 0.96 * Math.min(width / (right - left), height / (bottom - top)), width, height);
}

// An inset has a scale of its own, so the bar follows what the view is on, and says which that is.
function scaleBar(data, transform, width, height) {
  const view = visibleBox(transform, width, height);
  const [x, y] = transform.invert([width / 2, height / 2]);
  const scaled = data.insets.filter(each => each.unitsPerKilometer !== data.unitsPerKilometer && sizeOf(overlapOf(each, view)) > 0);
  const inset = scaled.find(each => (each.left < x && x < each.right && each.top < y && y < each.bottom) || sizeOf(overlapOf(each, view)) > 0.4 * sizeOf(view));
  const pixelsPerKilometer = transform.k * (inset ?? data).unitsPerKilometer;
  const kilometers = d3.tickStep(0, 70 / pixelsPerKilometer, 1);
  const where = inset ? ` in ${inset.name || "the inset"}` : scaled.length > 0 ? " on the mainland" : "";
  return { pixels: kilometers * pixelsPerKilometer, label: (kilometers >= 1 ? `${formatWhole(kilometers)} km` : `${formatNumber(1000 * kilometers)} m`) + where };
}
