// The head-to-head scores of the bots in standings.js. It is a canvas, since a thousand bots make a million squares.

/** In pixels: the room that a name or a column's rank needs, and the strip above the squares. */
const LABEL_SIZE = 16;
const TOP_STRIP = 20;
/** Up to this many bots, each has a label even if the squares must then scroll. */
const MOST_LABELLED = 100;
/** In pixels, within the margins of A4 or Letter. */
const PAPER_WIDTH = 700;

const packedScores = element("#pairs", HTMLElement).textContent ?? "";
const ranks = rows.map((row) => parseInt(row.cells[0].textContent ?? "", 10));

/**
 * The score of one row of the standings against another, or null. standings_html.cpp gives the packing.
 * @param {number} row @param {number} other
 */
function scoreOf(row, other) {
  if (row === other) return null;
  const [lower, higher] = row > other ? [row, other] : [other, row];
  const at = lower * (lower - 1) + 2 * higher;
  const code = parseInt(packedScores.slice(at, at + 2), 32);
  if (code === 0) return null;
  return (row === lower ? code - 1 : 1001 - code) / 10;
}

/** Halves go towards 50, so that the two squares of a pair add up to 100. @param {number} score */
const wholeScore = (score) => (score > 50 ? 100 - Math.round(100 - score) : Math.round(score));

/** A pixel for each pair. */
function scorePicture() {
  const [lost, even, won] = [".lost", ".even", ".won"].map((key) =>
    (getComputedStyle(element(key, HTMLElement)).backgroundColor.match(/\d+/g) ?? []).map(Number));
  const count = rows.length;
  const image = new ImageData(count, count);
  for (let row = 0, at = 0; row < count; ++row) {
    for (let other = 0; other < count; ++other, at += 4) {
      const score = scoreOf(row, other);
      if (score === null) continue;
      const end = score > 50 ? won : lost;
      for (let i = 0; i < 3; ++i) image.data[at + i] = even[i] + (end[i] - even[i]) * Math.abs(score - 50) / 50;
      image.data[at + 3] = 255;
    }
  }
  const picture = Object.assign(document.createElement("canvas"), { width: count, height: count });
  picture.getContext("2d")?.putImageData(image, 0, 0);
  return picture;
}

class HeatMap {
  constructor() {
    this.box = element(".heat-map", HTMLElement);
    this.labels = element(".heat-map ol", HTMLElement);
    this.canvas = element(".heat-map canvas", HTMLCanvasElement);
    this.frame = element(".heat-map .chosen", HTMLElement);
    this.picture = scorePicture();
    this.square = 0;
    this.cursor = [0, 0];
    for (const type of /** @type {const} */ (["mousemove", "click"])) {
      this.canvas.addEventListener(type, (event) => this.point(event));
    }
    this.canvas.addEventListener("keydown", (event) => this.onKey(event));
    for (const type of ["resize", "afterprint"]) addEventListener(type, () => this.draw());
    addEventListener("beforeprint", () => this.draw(true));
    this.draw();
  }

  draw(onPaper = false) {
    const count = rows.length;
    const room = (onPaper ? PAPER_WIDTH : Math.min(1200, this.box.clientWidth)) - this.labels.offsetWidth;
    const square = Math.min(36, Math.max(count <= MOST_LABELLED && !onPaper ? LABEL_SIZE : 1, Math.floor(room / count)));
    element(".scroll-hint", HTMLElement).hidden = count * square <= room;
    const context = this.canvas.getContext("2d");
    if (square === this.square || !context) return;
    this.square = square;
    const side = count * square;
    const sharpness = side <= 1600 ? 2 : 1;
    Object.assign(this.canvas, { width: side * sharpness, height: (TOP_STRIP + side) * sharpness });
    this.canvas.style.width = `${side}px`;
    context.scale(sharpness, sharpness);
    context.imageSmoothingEnabled = false;
    context.drawImage(this.picture, 0, TOP_STRIP, side, side);
    this.drawNumbers(context);
    this.listNames();
  }

  /** @param {CanvasRenderingContext2D} context */
  drawNumbers(context) {
    const { square } = this;
    const middle = (/** @type {number} */ row) => (row + 0.5) * square;
    const stride = square >= LABEL_SIZE ? 1 : Math.ceil(2 * LABEL_SIZE / square);
    Object.assign(context, { font: `${square >= 25 ? 13 : 11}px system-ui, sans-serif`, textBaseline: "middle" });
    context.fillStyle = getComputedStyle(this.canvas).color;
    context.textAlign = stride === 1 ? "center" : "left";
    for (let row = 0; row < rows.length; row += stride) {
      context.fillText(String(ranks[row]), middle(row), TOP_STRIP / 2, stride * square - 1);
    }
    context.fillStyle = "#fff";
    for (let row = 0; square >= 25 && row < rows.length; ++row) {
      for (let other = 0; other < rows.length; ++other) {
        const score = scoreOf(row, other);
        if (score !== null) context.fillText(String(wholeScore(score)), middle(other), TOP_STRIP + middle(row));
      }
    }
  }

  listNames() {
    const stride = Math.ceil(LABEL_SIZE / this.square);
    this.labels.style.setProperty("--row", `${stride * this.square}px`);
    this.labels.style.paddingTop = `${TOP_STRIP - (stride - 1) * this.square / 2}px`;
    this.labels.replaceChildren();
    for (let row = 0; row < rows.length; row += stride) {
      const label = this.labels.appendChild(document.createElement("li"));
      label.append(Object.assign(document.createElement("bdi"), { textContent: names[row] }), String(ranks[row]));
    }
  }

  /** @param {MouseEvent} event */
  point(event) {
    const { left, top } = this.canvas.getBoundingClientRect();
    this.read(Math.floor((event.clientY - top - TOP_STRIP) / this.square), Math.floor((event.clientX - left) / this.square));
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const step = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    this.read(this.cursor[0] + step[0], this.cursor[1] + step[1]);
    this.frame.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** @param {number} row @param {number} other */
  read(row, other) {
    if (!(row in names && other in names)) return;
    this.cursor = [row, other];
    const { square } = this;
    this.frame.style.cssText = `top:${TOP_STRIP + row * square}px;left:${other * square}px;width:${square}px;height:${square}px`;
    this.frame.hidden = false;
    const [name, opponent] = [row, other].map((one) => Object.assign(document.createElement("bdi"), { textContent: names[one] }));
    const score = scoreOf(row, other);
    const words = score === null ? " has not met " : ` scores ${score.toFixed(1)} against `;
    element("#reading", HTMLElement).replaceChildren(...(row === other ? [name] : [name, words, opponent]));
  }
}

new HeatMap();
