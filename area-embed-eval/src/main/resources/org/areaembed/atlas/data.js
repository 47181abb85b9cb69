// Unpacks what AtlasData wrote.

class Numbers {
  static async unpack(text) {
    const binary = atob(text);
    const packed = new Uint8Array(binary.length);
    for (let i = 0; i < binary.length; i++) packed[i] = binary.charCodeAt(i);
    const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
    return new Numbers(new Uint8Array(await new Response(stream).arrayBuffer()));
  }

  constructor(bytes) {
    this.bytes = bytes;
    this.position = 0;
  }

  unsigned() {
    let number = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = this.bytes[this.position++];
      number |= (byte & 127) << shift;
      if (!(byte & 128)) return number;
    }
  }

  signed() {
    const folded = this.unsigned();
    return (folded >>> 1) ^ -(folded & 1);
  }
}

function readShapes(numbers, data) {
  let x = 0;
  let y = 0;
  return data.ids.map(() => {
    const shape = { rings: [], left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
    for (let rings = numbers.unsigned(); rings > 0; rings--) {
      const ring = new Float32Array(2 * numbers.unsigned());
      for (let i = 0; i < ring.length; i += 2) {
        ring[i] = (x += numbers.signed()) / data.steps;
        ring[i + 1] = (y += numbers.signed()) / data.steps;
        shape.left = Math.min(shape.left, ring[i]);
        shape.right = Math.max(shape.right, ring[i]);
        shape.top = Math.min(shape.top, ring[i + 1]);
        shape.bottom = Math.max(shape.bottom, ring[i + 1]);
      }
      shape.rings.push(ring);
    }
    return shape;
  });
}

// Each area's vector at a length of one, or null.
function readDirections(numbers, data) {
  return data.ids.map(() => {
    const vector = new Float32Array(numbers.unsigned());
    let square = 0;
    for (let i = 0; i < vector.length; i++) square += (vector[i] = numbers.signed()) ** 2;
    const length = Math.sqrt(square) || 1;
    for (let i = 0; i < vector.length; i++) vector[i] /= length;
    return vector.length > 0 ? vector : null;
  });
}

class WordCounts {
  constructor(numbers, data) {
    this.numbers = numbers;
    this.areas = data.ids.length;
    this.starts = new Map();
    for (const word of [...data.words, ...data.sums]) {
      this.starts.set(word, numbers.position);
      for (let left = 2 * numbers.unsigned(); left > 0; left--) numbers.unsigned();
    }
  }

  // The word as the corpus spells it, or undefined.
  find(typed) {
    const word = typed.trim().normalize();
    const lower = word.toLowerCase().replaceAll("’", "'");
    return [word, lower, lower.replace(/\s+/g, " "), lower.replace(/\s+/g, "_")].find(form => this.starts.has(form));
  }

  of(word) {
    this.numbers.position = this.starts.get(word);
    let area = -1;
    const areas = Array.from({ length: this.numbers.unsigned() }, () => (area += this.numbers.unsigned() + 1));
    const counts = new Float64Array(this.areas);
    for (const each of areas) counts[each] = this.numbers.unsigned() + 1;
    return counts;
  }
}

// Reads what Columns wrote at a position.
class Columns {
  constructor(numbers, data) {
    this.numbers = numbers;
    this.areas = data.ids.length;
    this.lineSteps = data.lineSteps;
  }

  // NaN is no value.
  at(position) {
    this.numbers.position = position;
    return new Float64Array(this.areas).map(() => (this.numbers.unsigned() || NaN) - 1);
  }

  linesAt(position) {
    this.numbers.position = position;
    const lines = [];
    for (let mark, x = 0, y = 0; (mark = this.numbers.unsigned()); ) {
      if (mark === 1) lines.push([]);
      lines.at(-1).push([(x += this.numbers.signed()) / this.lineSteps, (y += this.numbers.signed()) / this.lineSteps]);
    }
    return lines;
  }
}

// The address tells things apart by name, so a repeated name gets a number.
function withKeys(items) {
  const taken = new Set();
  return items.map(item => {
    let key = item.name;
    for (let number = 2; taken.has(key); number++) key = `${item.name} (${number})`;
    taken.add(key);
    return { ...item, key };
  });
}

async function loadData() {
  const data = JSON.parse(document.getElementById("data").textContent);
  const [shapes, directions, counts, packed] = await Promise.all([data.shapes, data.directions, data.counts, data.columns].map(Numbers.unpack));
  const columns = new Columns(packed, data);
  const layers = withKeys(data.layers);
  const withLayer = finding => ({ ...finding, layer: layers[finding.layer], key: layers[finding.layer].key });
  // Without authors each post was taken for a person, but a count of posts must not be called one of people.
  const person = data.isQuestionnaire ? data.person : data.authors.some(count => count > 0) ? "person" : "post";
  return {
    ...data,
    person,
    columns,
    layers,
    areas: d3.range(data.ids.length),
    areaOfId: new Map(data.ids.map((id, area) => [id, area])),
    shapes: readShapes(shapes, data),
    directions: readDirections(directions, data),
    counts: new WordCounts(counts, data),
    insets: data.insets.map(([left, top, right, bottom, caption, name, unitsPerKilometer]) => ({ left, top, right, bottom, caption, name, unitsPerKilometer })),
    units: data.units && { ...data.units, ofArea: columns.at(data.units.ofArea) },
    variables: withKeys(data.variables).map(variable => (person === "post" ? { ...variable, person } : variable)),
    divisions: data.divisions.map(withLayer),
    axes: data.axes.map(withLayer),
  };
}
