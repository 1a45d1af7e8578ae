"use strict";

const body = document.querySelector("#standings tbody");
const rows = [...body.rows];  // by rank
const names = rows.map((row) => row.cells[1].textContent);

function sortBy(heading) {
  const column = heading.cellIndex;
  const was = heading.getAttribute("aria-sort");
  const ascending = was ? was === "descending" : column < 2;
  for (const other of heading.parentNode.cells) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", ascending ? "ascending" : "descending");

  const collator = new Intl.Collator(undefined, { numeric: true });
  const sign = ascending ? 1 : -1;
  const keyed = rows.map((row) => ({ row, text: row.cells[column].textContent }));
  keyed.sort((a, b) => {
    if (column === 1) return sign * collator.compare(a.text, b.text);
    const [x, y] = [parseFloat(a.text), parseFloat(b.text)];
    return isNaN(x) || isNaN(y) ? isNaN(x) - isNaN(y) : sign * (x - y);  // blanks go last either way
  });
  body.replaceChildren();
  body.append(...keyed.map((entry) => entry.row));
}

for (const button of document.querySelectorAll("#standings th button")) {
  button.addEventListener("click", () => sortBy(button.parentNode));
}

document.querySelector("#standings input").addEventListener("input", (event) => {
  const wanted = event.target.value.toLowerCase();
  rows.forEach((row, rank) => { row.hidden = !names[rank].toLowerCase().includes(wanted); });
});

// The heat map is a canvas, since a thousand bots make a million squares.

const packed = document.getElementById("pairs").textContent;

// One rank's score against another, or null. standings_html.cpp gives the packing.
function scoreOf(rank, other) {
  if (rank === other) return null;
  const [lower, higher] = rank > other ? [rank, other] : [other, rank];
  const at = lower * (lower - 1) + 2 * higher;
  const code = parseInt(packed.slice(at, at + 2), 32);
  if (code === 0) return null;
  return (rank === lower ? code - 1 : 1001 - code) / 10;
}

// Halves go towards 50, so that the two squares of a pair add up to 100.
const wholeScore = score => (score > 50 ? 100 - Math.round(100 - score) : Math.round(score));

const keyColour = (name) =>
  getComputedStyle(document.querySelector(name)).backgroundColor.match(/\d+/g).map(Number);
const [lost, even, won] = [".lost", ".even", ".won"].map(keyColour);

const canvas = document.querySelector("#heat canvas");
const count = names.length;
const room = Math.min(1200, document.getElementById("reading").clientWidth);
const labels = room < 600 ? 110 : 200;
const labelled = (room - labels) / count >= 11;
const left = labelled ? labels : 0;
const square = Math.max(1, Math.min(36, Math.floor((room - left) / count)));
const above = labelled ? 20 : 0;
const width = left + count * square;

function drawSquares(context) {
  const image = new ImageData(count, count);
  for (let rank = 0, at = 0; rank < count; ++rank) {
    for (let other = 0; other < count; ++other, at += 4) {
      const score = scoreOf(rank, other);
      if (score === null) continue;
      const end = score > 50 ? won : lost;
      for (let i = 0; i < 3; ++i) image.data[at + i] = even[i] + (end[i] - even[i]) * Math.abs(score - 50) / 50;
      image.data[at + 3] = 255;
    }
  }
  const small = Object.assign(document.createElement("canvas"), { width: count, height: count });
  small.getContext("2d").putImageData(image, 0, 0);
  context.imageSmoothingEnabled = false;
  context.drawImage(small, left, above, count * square, count * square);
}

function drawLabels(context) {
  const middle = (rank) => (rank + 0.5) * square;
  context.font = `${Math.min(13, square - 1)}px system-ui, sans-serif`;
  context.textBaseline = "middle";
  context.fillStyle = getComputedStyle(canvas).color;
  names.forEach((name, rank) => {
    context.textAlign = "right";
    const label = name.length > left / 8 ? `${name.slice(0, left / 8 - 1)}\u2026` : name;
    context.fillText(`${label}  ${rank + 1}`, left - 6, above + middle(rank), left - 6);
    context.textAlign = "center";
    context.fillText(rank + 1, left + middle(rank), above / 2, square - 1);
    for (let other = 0; square >= 25 && other < count; ++other) {
      const score = scoreOf(rank, other);
      if (score !== null) context.fillText(wholeScore(score), left + middle(other), above + middle(rank));
    }
  });
}

const sharpness = labelled ? 2 : 1;
canvas.width = width * sharpness;
canvas.height = (above + count * square) * sharpness;
canvas.style.width = `${width}px`;
const context = canvas.getContext("2d");
context.scale(sharpness, sharpness);
drawSquares(context);
if (labelled) drawLabels(context);

canvas.addEventListener("mousemove", (event) => {
  const box = canvas.getBoundingClientRect();
  const rank = Math.floor(((event.clientY - box.top) * width / box.width - above) / square);
  const other = Math.floor(((event.clientX - box.left) * width / box.width - left) / square);
  read(rank, other);
});

let cursor = [0, 0];
canvas.addEventListener("keydown", (event) => {
  const step = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key];
  if (!step) return;
  event.preventDefault();
  cursor = cursor.map((at, axis) => Math.min(Math.max(at + step[axis], 0), count - 1));
  read(...cursor);
});

function read(rank, other) {
  if (!(rank in names && other in names) || rank === other) return;
  const score = scoreOf(rank, other);
  document.getElementById("reading").textContent = score === null
    ? `${names[rank]} has not met ${names[other]}`
    : `${names[rank]} scores ${score.toFixed(1)} against ${names[other]}`;
}
