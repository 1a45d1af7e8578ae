"use strict";
// Sorts and searches the standings.

/** @template {Element} T @param {string} selector @param {new () => T} type @returns {T} */
function element(selector, type) {
  const found = document.querySelector(selector);
  if (found instanceof type) return found;
  throw new Error(`the page lacks ${selector}`);
}

const tableBody = element("#standings tbody", HTMLTableSectionElement);
/** By rank, whatever order they are shown in. */
const rows = [...tableBody.rows];
const names = rows.map((row) => row.cells[1].textContent ?? "");

/** @param {HTMLTableCellElement} heading */
function sortBy(heading) {
  const column = heading.cellIndex;
  const was = heading.getAttribute("aria-sort");
  const ascending = was ? was === "descending" : column < 2;
  document.querySelector("#standings [aria-sort]")?.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", ascending ? "ascending" : "descending");

  const collator = new Intl.Collator(undefined, { numeric: true });
  const sign = ascending ? 1 : -1;
  const keyed = rows.map((row) => ({ row, text: row.cells[column].textContent ?? "" }));
  keyed.sort((a, b) => {
    if (column === 1) return sign * collator.compare(a.text, b.text);
    const [x, y] = [parseFloat(a.text), parseFloat(b.text)];
    // Blanks go last either way.
    return isNaN(x) || isNaN(y) ? Number(isNaN(x)) - Number(isNaN(y)) : sign * (x - y);
  });
  tableBody.replaceChildren();
  tableBody.append(...keyed.map((entry) => entry.row));
}

for (const heading of element("#standings thead tr", HTMLTableRowElement).cells) {
  heading.querySelector("button")?.addEventListener("click", () => sortBy(heading));
}

/** Letters that Unicode does not split into a plain one and an accent. @type {Record<string, string | undefined>} */
const PLAIN_LETTERS = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ð: "d", þ: "th", ı: "i", ς: "σ" };

/** In lower case, and without accents, spaces or punctuation. @param {string} text */
function searchKey(text) {
  const bare = text.normalize("NFKD").toLowerCase().replace(/[\p{M}\p{P}\p{Z}\p{Cf}\u02bb\u02bc`]/gu, "");
  return [...bare].map((letter) => PLAIN_LETTERS[letter] ?? letter).join("");
}

// Müller is found as Muller and as Mueller.
const searchKeys = names.map((name) => `${searchKey(name)} ${searchKey(name.normalize("NFD").replaceAll("\u0308", "e"))}`);
const searchBox = element("#standings [type=search]", HTMLInputElement);

function search() {
  const words = searchBox.value.split(/\s+/).map(searchKey);
  rows.forEach((row, rank) => { row.hidden = !words.every((word) => searchKeys[rank].includes(word)); });
  const found = rows.filter((row) => !row.hidden).length;
  element("#found", HTMLElement).textContent = found === rows.length ? ""
    : found === 0 ? `No bot's name has “\u2068${searchBox.value.trim()}\u2069” in it.` : `${found} of ${rows.length} bots`;
}

searchBox.addEventListener("input", search);
// Going back to the page fills the box in again.
addEventListener("pageshow", search);

// The headings can follow the page down only while the table has no scroll bar of its own.
const tableBox = element("#standings .wide", HTMLElement);
const wholeTable = element("#standings table", HTMLElement);
new ResizeObserver(() => requestAnimationFrame(() => {
  tableBox.classList.toggle("fits", wholeTable.offsetWidth <= tableBox.clientWidth);
})).observe(wholeTable);
