// Colours and strokes. The canvas is in the field's units, with y upwards.

/** @typedef {CanvasRenderingContext2D} Pen */

const DEGREE = Math.PI / 180;

/** @param {number} code @returns {Colour} */
function rgb(code) {
  return [(code >> 16) & 255, (code >> 8) & 255, code & 255];
}

// The window's palette, from core/scene/colour.hpp.
const [BLACK, WHITE, FLOOR, ACCENT, FLAME] = [0x000000, 0xffffff, 0x182331, 0xffb547, 0xff7a2e].map(rgb);

/** @param {number} value @param {number} least @param {number} most */
function clamp(value, least, most) {
  return Math.min(Math.max(value, least), most);
}

/** @param {Colour} from @param {Colour} to @param {number} share */
function mixed(from, to, share) {
  return /** @type {Colour} */ (from.map((level, i) => level + (to[i] - level) * share));
}

/** Lighter for a positive share, and darker for a negative. @param {Colour} colour @param {number} share */
function shaded(colour, share) {
  return mixed(colour, share > 0 ? WHITE : BLACK, Math.abs(share));
}

/** @param {Colour} colour */
function css(colour, opacity = 1) {
  return `rgba(${colour.map(Math.round).join()},${clamp(opacity, 0, 1).toFixed(3)})`;
}

/** From 1 to 0 over a life, and 0 before it. @param {number} age @param {number} life */
function leftOf(age, life) {
  return age < 0 ? 0 : Math.max(0, 1 - age / life);
}

/** @param {Point} from @param {number} heading @param {number} length @returns {Point} */
function along(from, heading, length) {
  return { x: from.x + Math.sin(heading * DEGREE) * length, y: from.y + Math.cos(heading * DEGREE) * length };
}

/** @param {Pen} pen @param {Point} centre @param {number} radius @param {string | CanvasGradient} style */
function disc(pen, centre, radius, style) {
  pen.fillStyle = style;
  pen.beginPath();
  pen.arc(centre.x, centre.y, radius, 0, 2 * Math.PI);
  pen.fill();
}

/** @param {Pen} pen @param {Point} centre @param {number} radius @param {string} style @param {number} width */
function ring(pen, centre, radius, style, width) {
  pen.strokeStyle = style;
  pen.lineWidth = width;
  pen.beginPath();
  pen.arc(centre.x, centre.y, radius, 0, 2 * Math.PI);
  pen.stroke();
}

/** @param {Pen} pen @param {Point} centre @param {number} radius @param {Colour} colour @param {number} opacity */
function fadingLight(pen, centre, radius, colour, opacity) {
  const light = pen.createRadialGradient(centre.x, centre.y, 0, centre.x, centre.y, radius);
  for (const share of [0, 0.33, 0.66, 1]) light.addColorStop(share, css(colour, opacity * (1 - share) ** 1.5));
  return light;
}

/** @param {Pen} pen @param {Point} centre @param {number} radius @param {Colour} colour @param {number} opacity */
function glow(pen, centre, radius, colour, opacity) {
  if (opacity > 0) disc(pen, centre, radius, fadingLight(pen, centre, radius, colour, opacity));
}

/** @param {Pen} pen @param {Point[]} points @param {string | CanvasGradient} style @param {number} width */
function line(pen, points, style, width) {
  pen.strokeStyle = style;
  pen.lineWidth = width;
  pen.beginPath();
  for (const point of points) pen.lineTo(point.x, point.y);
  pen.stroke();
}

/**
 * A line that fades in from its tail.
 * @param {Pen} pen @param {Point} tail @param {Point} head @param {Colour} colour @param {number} opacity @param {number} width
 */
function streak(pen, tail, head, colour, opacity, width) {
  const light = pen.createLinearGradient(tail.x, tail.y, head.x, head.y);
  light.addColorStop(0, css(colour, 0));
  light.addColorStop(1, css(colour, opacity));
  line(pen, [tail, head], light, width);
}

/** Gives a canvas one pixel for each of the screen's, clears it, and draws in CSS pixels. @param {HTMLCanvasElement} canvas */
function freshPen(canvas) {
  const sharpness = Math.min(devicePixelRatio, 2);
  const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((length) => Math.round(length * sharpness));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  pen.setTransform(sharpness, 0, 0, sharpness, 0, 0);
  pen.clearRect(0, 0, width, height);
  return pen;
}
