// Knows which area lies under each pixel. Recoloring and hit tests are then look-ups, and neighbors leave no seam.

// As LayerData numbers them.
const SOLID = 0, THIN = 1, BORROWED = 2, NO_DATA = 3;
const NOWHERE = -1;

function toPixel(rgb) {
  return 0xff000000 | ((rgb & 255) << 16) | (rgb & 0xff00) | (rgb >> 16);
}

// The fill, moved a little toward white or black, as Fill.ink does.
function inkOn(rgb, texture) {
  if (texture === NO_DATA) return 0xd4d4d4;
  const isDark = 0.3 * (rgb >> 16) + 0.59 * ((rgb >> 8) & 255) + 0.11 * (rgb & 255) < 130;
  const share = (texture === THIN ? 0.3 : 0.12) * (isDark ? 1.5 : 1);
  const mix = shift => Math.round((1 - share) * ((rgb >> shift) & 255) + (isDark ? 255 * share : 0)) << shift;
  return mix(16) | mix(8) | mix(0);
}

// For each texture, which pixels of a square tile are inked.
const TILE = 60;
const TILES = [SOLID, THIN, BORROWED, NO_DATA].map(texture =>
  Uint8Array.from({ length: TILE * TILE }, (_, cell) => {
    const x = cell % TILE;
    const y = Math.floor(cell / TILE);
    const hasDot = offset => (x + offset) % 20 < 4 && (y + offset) % 20 < 4;
    if (texture === THIN) return hasDot(0) || hasDot(10);
    return texture === NO_DATA ? (x + y) % 12 < 2 : texture === BORROWED && y % 10 < 2;
  }));

class Raster {
  constructor(width, height) {
    this.width = width;
    this.height = height;
    this.owners = new Int32Array(width * height);
    this.image = new ImageData(width, height);
    this.crossings = new Int32Array(4096);
  }

  // Fills each shape between its crossings of each row, with pixel = scale × unit + offset.
  trace(shapes, scale, offsetX, offsetY) {
    this.owners.fill(NOWHERE);
    this.sizes = shapes.map(shape => scale * (shape.right - shape.left + shape.bottom - shape.top));
    shapes.forEach((shape, area) => {
      if (scale * shape.right + offsetX < 0 || scale * shape.left + offsetX > this.width
          || scale * shape.bottom + offsetY < 0 || scale * shape.top + offsetY > this.height) return;
      let count = 0;
      for (const ring of shape.rings) count = this.cross(ring, count, scale, offsetX, offsetY);
      const sorted = this.crossings.subarray(0, count).sort();
      for (let i = 0; i < count; i += 2) {
        const row = Math.floor(sorted[i] / (this.width + 1));
        this.owners.fill(area, sorted[i] - row, sorted[i + 1] - row);
      }
    });
  }

  cross(ring, count, scale, offsetX, offsetY) {
    for (let to = 0, from = ring.length - 2; to < ring.length; from = to, to += 2) {
      // From the upper end, so that both neighbors of an edge round alike.
      const upper = ring[from + 1] < ring[to + 1] ? from : to;
      const lower = from + to - upper;
      const top = scale * ring[upper + 1] + offsetY;
      const end = Math.min(this.height, Math.ceil(scale * ring[lower + 1] + offsetY));
      const slope = (ring[lower] - ring[upper]) / (ring[lower + 1] - ring[upper + 1]);
      for (let row = Math.max(0, Math.ceil(top)); row < end; row++) {
        if (count === this.crossings.length) {
          const larger = new Int32Array(2 * count);
          larger.set(this.crossings);
          this.crossings = larger;
        }
        const x = Math.round(scale * ring[upper] + offsetX + slope * (row - top));
        this.crossings[count++] = row * (this.width + 1) + Math.max(0, Math.min(this.width, x));
      }
    }
    return count;
  }

  areaAt(x, y) {
    const isInside = x >= 0 && y >= 0 && x < this.width && y < this.height;
    return isInside ? this.owners[Math.floor(y) * this.width + Math.floor(x)] : NOWHERE;
  }

  // Regions get a heavy border, and units such as states a light one.
  paint({ colors, textures, regions, coast = 0x999999 }, units) {
    const { owners, width, height } = this;
    const pixels = new Int32Array(this.image.data.buffer);
    const fills = Int32Array.from(colors, toPixel);
    const inks = Int32Array.from(colors, (rgb, area) => toPixel(inkOn(rgb, textures[area])));
    // No edge round tiny areas, or a city would be all border.
    const edges = fills.map((fill, area) => (this.sizes[area] < 24 ? fill : fill - ((fill >> 3) & 0x1f1f1f)));
    const unitEdges = fills.map(fill => fill - ((fill >> 1) & 0x7f7f7f));
    const isBorder = (area, other) => other !== NOWHERE && regions[area] >= 0 && regions[other] >= 0 && regions[area] !== regions[other];
    for (let y = 0; y < height; y++) {
      const tileRow = (y % TILE) * TILE;
      for (let x = 0, cell = y * width; x < width; x++, cell++) {
        const area = owners[cell];
        const before = x > 0 ? owners[cell - 1] : area;
        const above = y > 0 ? owners[cell - width] : area;
        if (area === NOWHERE) {
          pixels[cell] = before === NOWHERE && above === NOWHERE ? -1 : toPixel(coast);
        } else if (area === before && area === above) {
          pixels[cell] = textures[area] !== SOLID && TILES[textures[area]][tileRow + (x % TILE)] ? inks[area] : fills[area];
        } else if (regions && x > 1 && y > 1 && (isBorder(area, before) || isBorder(area, above))) {
          for (let back = 0; back < 3; back++) pixels.fill(toPixel(0x222222), cell - back * width - 2, cell - back * width + 1);
        } else if (before === NOWHERE || above === NOWHERE) {
          pixels[cell] = toPixel(coast);
        } else {
          pixels[cell] = units && (units[area] !== units[before] || units[area] !== units[above]) ? unitEdges[area] : edges[area];
        }
      }
    }
    return this.image;
  }
}
