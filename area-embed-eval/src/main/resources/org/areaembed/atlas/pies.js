// Draws counts of people as pies. Areas that are close on the screen share one.

function pooledPies(data, users, transform, reach, isVisible) {
  const totalOf = area => d3.sum(users, counts => counts[area]);
  const pools = d3.quadtree().x(pool => pool.x).y(pool => pool.y);
  for (const area of d3.sort(data.areas.filter(totalOf), each => -totalOf(each))) {
    const anchor = anchorOf(data.shapes[area]);
    const [x, y] = transform.apply([anchor.x, anchor.y]);
    if (!isVisible(x, y)) continue;
    const near = pools.find(x, y, reach);
    const pool = near ?? { x, y, counts: users.map(() => 0) };
    if (!near) pools.add(pool);
    users.forEach((counts, variant) => (pool.counts[variant] += counts[area] || 0));
  }
  return d3.sort(pools.data(), pool => -d3.sum(pool.counts));
}

// Returns the circles that it drew.
function drawPies(pen, data, { users, colors, noun }, transform, width, height) {
  const reach = Math.max(22, Math.min(44, width / 22));
  const pools = pooledPies(data, users, transform, reach, (x, y) => x > 0 && y > 0 && x < width && y < height);
  if (pools.length === 0) {
    drawText(pen, `Too few ${plural(noun)} in any area here to show`, width / 2, height / 2, "600 14px");
    return [{ x: width / 2, y: height / 2, radius: 140 }];
  }
  const most = d3.sum(pools[0].counts);
  const radiusOf = people => Math.max(reach / 10, 0.75 * reach * Math.sqrt(people / most));
  for (const { x, y, counts } of pools) {
    for (const { startAngle, endAngle, index } of d3.pie().sortValues(null)(counts).filter(slice => slice.value > 0)) {
      pen.beginPath();
      pen.moveTo(x, y);
      pen.arc(x, y, radiusOf(d3.sum(counts)), startAngle - Math.PI / 2, endAngle - Math.PI / 2);
      pen.fillStyle = cssColor(colors[index]);
      pen.fill();
    }
    drawCircle(pen, x, y, radiusOf(d3.sum(counts)), "#fff");
  }
  const radius = radiusOf(most);
  drawCircle(pen, 10 + radius, 24 + radius, radius, "#555");
  drawText(pen, counted(most, noun), 10, 12, "12px", "left");
  return [{ x: 10 + radius, y: 24 + radius, radius: radius + 20 }, ...pools.map(({ x, y, counts }) => ({ x, y, radius: radiusOf(d3.sum(counts)) }))];
}

function drawCircle(pen, x, y, radius, strokeStyle) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  Object.assign(pen, { strokeStyle, lineWidth: 1 });
  pen.stroke();
}
