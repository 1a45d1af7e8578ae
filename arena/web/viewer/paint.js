// Colours and strokes. The canvas is in the field's units, with y upwards.

/** @typedef {CanvasRenderingContext2D} Pen */

const DEGREE = Math.PI / 180;

/** @param {number} code @returns {Colour} */
function rgb(code) {
  return [(code >> 16) & 255, (code >> 8) & 255, code & 255, 1];
}

const [BLACK, WHITE] = [0x000000, 0xffffff].map(rgb);

/** @param {number} value @param {number} least @param {number} most */
function clamp(value, least, most) {
  return Math.min(Math.max(value, least), most);
}

/** @param {Colour} from @param {Colour} to @param {number} share */
function mixed(from, to, share) {
  return /** @type {Colour} */ (from.map((level, i) => level + (to[i] - level) * share));
}

/** @param {Colour} colour @param {number} share */
function lighter(colour, share) {
  return mixed(colour, WHITE, share);
}

/** @param {Colour} own @param {Tint} tint */
function tinted(own, { towards, share }) {
  return mixed(own, towards, share);
}

/** @param {Colour} colour @param {number} share @returns {Colour} */
function faded([red, green, blue, opacity], share) {
  return [red, green, blue, opacity * share];
}

/** @param {Colour} colour */
function css([red, green, blue, opacity]) {
  return `rgba(${Math.round(red)},${Math.round(green)},${Math.round(blue)},${opacity.toFixed(3)})`;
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

/** @param {Pen} pen @param {Point} centre @param {number} radius @param {Colour} colour */
function fadingLight(pen, centre, radius, colour) {
  const light = pen.createRadialGradient(centre.x, centre.y, 0, centre.x, centre.y, radius);
  light.addColorStop(0, css(colour));
  light.addColorStop(1, css(faded(colour, 0)));
  return light;
}

/** @param {Pen} pen @param {Point} centre @param {number} radius @param {Colour} colour */
function glow(pen, centre, radius, colour) {
  disc(pen, centre, radius, fadingLight(pen, centre, radius, colour));
}

/** @param {Pen} pen @param {Point[]} corners @param {string | CanvasGradient} style */
function polygon(pen, corners, style) {
  pen.fillStyle = style;
  pen.beginPath();
  for (const corner of corners) pen.lineTo(corner.x, corner.y);
  pen.fill();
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
 * A line whose colour and width change along it. The window's has soft sides, so this one is half as wide.
 * @param {Pen} pen @param {Point} from @param {Colour} fromColour @param {number} fromWidth
 * @param {Point} to @param {Colour} toColour @param {number} toWidth
 */
function streak(pen, from, fromColour, fromWidth, to, toColour, toWidth) {
  const light = pen.createLinearGradient(from.x, from.y, to.x, to.y);
  light.addColorStop(0, css(fromColour));
  light.addColorStop(1, css(toColour));
  const across = Math.atan2(to.x - from.x, to.y - from.y) / DEGREE + 90;
  const corners = [along(from, across, fromWidth / 4), along(to, across, toWidth / 4), along(to, across, -toWidth / 4), along(from, across, -fromWidth / 4)];
  polygon(pen, corners, light);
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
