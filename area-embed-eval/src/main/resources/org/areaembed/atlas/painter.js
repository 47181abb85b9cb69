// Paints a layer on a canvas: for the screen, for a small map or for a figure.

// Canvas pixels for each pixel of the page, which smooths the edges.
const DENSITY = 2;

class Painter {
  constructor(data, width, height, labelSize = 12) {
    Object.assign(this, { data, width, height, labelSize, raster: new Raster(DENSITY * width, DENSITY * height), traced: null });
  }

  trace(transform) {
    if (this.traced !== transform) this.raster.trace(this.data.shapes, DENSITY * transform.k, DENSITY * transform.x, DENSITY * transform.y);
    this.traced = transform;
  }

  // The point is in the map's units.
  areaAt(point) {
    const [x, y] = this.traced.apply(point);
    return this.raster.areaAt(DENSITY * x, DENSITY * y);
  }

  paintSmall(canvas, layer) {
    const colors = layer.colors.map((color, area) => (layer.textures[area] === NO_DATA ? 0xf4f5f6 : color));
    this.drawLines(this.fill(canvas, { colors, textures: colors.map(() => SOLID), coast: 0xc3c8ce }), layer.lines ?? [], 1.1);
  }

  paint(canvas, layer, selected) {
    const { data, traced, width, height } = this;
    const pen = this.fill(canvas, layer, data.units?.ofArea);
    this.drawInsets(pen);
    this.drawLines(pen, layer.lines ?? [], width < 500 ? 1.5 : 2.2);
    const covered = layer.pies ? drawPies(pen, data, layer.pies, traced, width, height) : [];
    const rings = data.shapes[selected]?.rings ?? [];
    this.drawLines(pen, rings.map(ring => d3.range(0, ring.length + 2, 2).map(cell => [ring[cell % ring.length], ring[(cell + 1) % ring.length]])), 2.2, "#d6006d");
    drawLabels(pen, this, layer, covered);
  }

  fill(canvas, layer, units) {
    if (canvas.width !== this.raster.width || canvas.height !== this.raster.height) Object.assign(canvas, { width: this.raster.width, height: this.raster.height });
    const pen = canvas.getContext("2d");
    pen.putImageData(this.raster.paint(layer, units), 0, 0);
    pen.setTransform(DENSITY, 0, 0, DENSITY, 0, 0);
    return pen;
  }

  drawLines(pen, lines, width, color = "#222") {
    pen.beginPath();
    for (const line of lines) line.forEach((point, index) => pen[index === 0 ? "moveTo" : "lineTo"](...this.traced.apply(point)));
    for (const [strokeStyle, lineWidth] of [["#ffffffb0", 2 * width], [color, width]]) {
      Object.assign(pen, { strokeStyle, lineWidth, lineJoin: "round", lineCap: "round" });
      pen.stroke();
    }
  }

  drawInsets(pen) {
    const { k } = this.traced;
    Object.assign(pen, { strokeStyle: "#c0c0c0", lineWidth: 1, lineJoin: "miter", fillStyle: "#555", textAlign: "center", textBaseline: "alphabetic", font: `${Math.min(13, 15 * k)}px ${FONT}` });
    for (const { left, top, right, bottom, caption } of this.data.insets) {
      const [x, y] = this.traced.apply([left, top]);
      pen.strokeRect(x, y, k * (right - left), k * (bottom - top));
      pen.fillText(caption, x + (k * (right - left)) / 2, y + k * (bottom - top - 8), k * (right - left));
    }
  }
}
