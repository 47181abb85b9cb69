// The map on the screen. It turns the mouse, fingers and keys into pans, zooms, hovers and selections.

const KEY_STEP = 40;
const LARGEST_ZOOM = 2000;

class MapView {
  constructor(data, { onHover, onSelect, onMove }) {
    Object.assign(this, { data, onMove, element: document.getElementById("map"), canvas: document.getElementById("canvas") });
    // The middle as x and y, and the scale as a multiple of the whole map's. It is null for the whole map.
    this.position = null;
    this.view = d3.select(this.element);
    this.zoom = d3.zoom().touchable(true).clickDistance(4).on("zoom", event => this.follow(event.transform));
    this.view.call(this.zoom)
      .on("pointermove", event => event.pointerType !== "touch" && onHover(this.areaAt(d3.pointer(event)), d3.pointer(event)))
      .on("pointerleave blur", () => onHover(NOWHERE))
      .on("click", event => onSelect(this.areaAt(d3.pointer(event))))
      .on("keydown", event => this.press(event, onHover, onSelect));
    new ResizeObserver(() => this.resize() && this.moveTo(this.position)).observe(this.element);
  }

  show(layer, selected, position) {
    Object.assign(this, { layer, selected });
    const isResized = this.resize();
    if (isResized || String(position) !== String(this.position)) this.moveTo(position);
    else this.draw();
  }

  // Whether the size changed. A hidden map keeps its last size.
  resize() {
    const { clientWidth: width, clientHeight: height } = this.element;
    if (!this.layer || (this.painter && (width * height === 0 || (width === this.width && height === this.height)))) return false;
    Object.assign(this, { width: width || 1, height: height || 1 });
    this.painter = new Painter(this.data, this.width, this.height);
    this.whole = this.fittedBesideButtons();
    this.zoom.scaleExtent([this.whole.k / 2, LARGEST_ZOOM * this.whole.k]);
    return true;
  }

  // The buttons stand in a column at the right or in a row at the top, and must not hide a corner of the whole map.
  fittedBesideButtons() {
    const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = document.getElementById("zoom");
    const [width, top] = offsetHeight > offsetWidth ? [offsetLeft, 0] : [this.width, offsetTop + offsetHeight];
    const { k, x, y } = fitted(wholeBox(this.data), width, Math.max(1, this.height - top));
    return d3.zoomIdentity.translate(x, y + top).scale(k);
  }

  moveTo(position) {
    const zoom = position && Math.max(0.5, Math.min(LARGEST_ZOOM, position[2]));
    this.view.call(this.zoom.transform, position ? centeredOn(position[0], position[1], zoom * this.whole.k, this.width, this.height) : this.whole);
    this.position = position;
    this.draw();
  }

  zoomBy(factor) {
    this.view.call(this.zoom.scaleBy, factor);
  }

  showAll() {
    this.moveTo(null);
    this.onMove(null);
  }

  // A position that shows an area among its neighbors, with its inside under the keyboard's ring.
  positionOn(area) {
    const { data } = this;
    const shape = data.shapes[area];
    if (shape.rings.length === 0) return this.position;
    const { x, y, room } = anchorOf(shape);
    const fitting = 0.12 * Math.min(data.width / (shape.right - shape.left), data.height / (shape.bottom - shape.top));
    return [x, y, Math.max(1, fitting, room > 0 ? data.width / 100 / room : 1)].map(rounded);
  }

  // Moves the last picture at once, and draws a new one when the gesture rests.
  follow(transform) {
    this.transform = transform;
    this.position = [...transform.invert([this.width / 2, this.height / 2]), transform.k / this.whole.k].map(rounded);
    const { traced } = this.painter;
    if (traced) {
      const ratio = transform.k / traced.k;
      this.canvas.style.transform = `translate(${transform.x - ratio * traced.x}px, ${transform.y - ratio * traced.y}px) scale(${ratio})`;
    }
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.settle(), 80);
  }

  settle() {
    this.draw();
    this.onMove(this.position);
  }

  areaAt(point) {
    return this.painter.areaAt(this.transform.invert(point));
  }

  press(event, onHover, onSelect) {
    const pan = (x, y) => this.view.call(this.zoom.translateBy, (x * KEY_STEP) / this.transform.k, (y * KEY_STEP) / this.transform.k);
    const middle = () => [this.width / 2, this.height / 2];
    const action = {
      ArrowLeft: () => pan(1, 0),
      ArrowRight: () => pan(-1, 0),
      ArrowUp: () => pan(0, 1),
      ArrowDown: () => pan(0, -1),
      "+": () => this.zoomBy(1.5),
      "=": () => this.zoomBy(1.5),
      "-": () => this.zoomBy(1 / 1.5),
      Home: () => this.showAll(),
      Enter: () => onSelect(this.areaAt(middle())),
      Escape: () => onSelect(NOWHERE),
    }[event.key];
    if (action && !event.ctrlKey && !event.metaKey && !event.altKey) {
      event.preventDefault();
      action();
      onHover(this.areaAt(middle()), middle());
    }
  }

  draw() {
    clearTimeout(this.timer);
    this.painter.trace(this.transform);
    this.painter.paint(this.canvas, this.layer, this.selected);
    this.canvas.style.transform = "";
    const { pixels, label } = scaleBar(this.data, this.transform, this.width, this.height);
    d3.select("#scale span").text(label);
    d3.select("#scale div").style("width", `${pixels}px`);
  }
}

function rounded(number) {
  return Number(number.toFixed(3));
}
