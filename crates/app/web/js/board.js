// Draws the board, touching only the cells that have changed.

/** @import { Look } from "./scene.js" */
/** @import { Candidate, Link } from "./types.js" */
import { byId, make, makeSvg, setVariables } from "./dom.js";
import { looks, overlay } from "./scene.js";
import { cursor, follow, state } from "./state.js";

/** @type {HTMLElement[]} */
let cells = [];
/** What each cell last showed, as JSON. */
let drawn = /** @type {string[]} */ ([]);
let drawnShape = "";
let drawnBackdrop = "";

export function startBoard() {
  follow(["view"], drawGrid);
  follow(["view", "selection", "card", "frame", "mode", "tool"], drawCells);
  follow(["card", "mode"], () => {
    byId("link-paths").replaceChildren(...(overlay().links ?? []).map(arrow));
  });
}

/** @param {number} cell */
export function scrollToCell(cell) {
  cells[cell].scrollIntoView({ block: "nearest", inline: "nearest" });
}

function drawGrid() {
  const { rows, cols, symbols, backdrop, groups } = state.view;
  byId("board").classList.toggle(
    "has-cages",
    groups.some(({ kind }) => kind === "cage"),
  );
  byId("board").classList.toggle("kakuro", state.view.isKakuro);
  if (drawnBackdrop !== backdrop.svg) {
    drawnBackdrop = backdrop.svg;
    const picture = new DOMParser().parseFromString(backdrop.svg, "image/svg+xml");
    byId("backdrop").replaceChildren(picture.documentElement);
  }
  const shape = [rows, cols, symbols].join();
  if (drawnShape !== shape) {
    drawnShape = shape;
    makeCells();
  }
}

function makeCells() {
  const { rows, cols, symbols, playable } = state.view;
  cells = playable.map((_, cell) => make("div", { id: `cell-${cell}`, role: "gridcell" }));
  drawn = [];
  const row = (/** @type {number} */ r) => cells.slice(r * cols, (r + 1) * cols);
  const lines = Array.from({ length: rows }, (_, r) => make("div", { role: "row" }, ...row(r)));
  byId("grid").replaceChildren(...lines);
  byId("row-numbers").replaceChildren(...numbersUpTo(rows));
  byId("column-numbers").replaceChildren(...numbersUpTo(cols));
  byId("links").setAttribute("viewBox", `0 0 ${cols} ${rows}`);
  const [across, down] = markBlock();
  const scale = symbols.some((symbol) => symbol.length > 1) ? 0.52 : 0.6;
  const variables = { rows, cols, "marks-across": across, "marks-down": down };
  setVariables(byId("board"), { ...variables, "digit-scale": scale });
}

/** @param {number} count */
function numbersUpTo(count) {
  return Array.from({ length: count }, (_, index) => make("span", {}, String(index + 1)));
}

function drawCells() {
  byId("grid").dataset.tool = state.tool;
  byId("grid").setAttribute("aria-activedescendant", `cell-${cursor()}`);
  looks().forEach((look, cell) => {
    const json = JSON.stringify(look);
    if (drawn[cell] !== json) drawCell(cells[cell], look);
    drawn[cell] = json;
  });
}

/**
 * @param {HTMLElement} element
 * @param {Look} look
 */
function drawCell(element, { roles, text, marks, colour, label }) {
  element.className = ["cell", ...roles].join(" ");
  element.ariaLabel = label;
  element.ariaSelected = String(roles.includes("selected"));
  if (colour === null) delete element.dataset.colour;
  else element.dataset.colour = String(colour);
  element.replaceChildren();
  if (text) element.append(make("span", { className: "digit" }, text));
  if (marks.length) element.append(make("span", { className: "marks" }, ...marks.map(mark)));
}

/** @param {[digit: number, role: string]} marked */
function mark([digit, role]) {
  const element = make("span", { className: role }, state.view.symbols[digit - 1], " ");
  const [col, row] = markPlace(digit);
  element.style.gridArea = `${row + 1} / ${col + 1}`;
  return element;
}

/** How many marks stand side by side in a cell, and in how many rows. */
export function markBlock() {
  const digits = state.view.symbols.length;
  const across = Math.ceil(Math.sqrt(digits));
  return [across, Math.ceil(digits / across)];
}

/** @param {number} digit */
function markPlace(digit) {
  const [across] = markBlock();
  return [(digit - 1) % across, Math.floor((digit - 1) / across)];
}

/**
 * A link of a chain, bowed so that it misses the marks that lie straight between its ends.
 * @param {Link} link
 */
function arrow({ from, to, strong }) {
  const [[x1, y1], [x2, y2]] = [centreOf(from), centreOf(to)];
  const [dx, dy] = [x2 - x1, y2 - y1];
  const bow = 0.07 + 0.42 / Math.hypot(dx, dy);
  const [x, y] = [x1 + dx / 2 + dy * bow, y1 + dy / 2 - dx * bow];
  const clearOf = (/** @type {number} */ endX, /** @type {number} */ endY) => {
    const share = 0.16 / Math.hypot(x - endX, y - endY);
    return `${endX + (x - endX) * share} ${endY + (y - endY) * share}`;
  };
  const d = `M${clearOf(x1, y1)}Q${x} ${y} ${clearOf(x2, y2)}`;
  return makeSvg("path", { d, class: strong ? "strong" : "weak" });
}

/**
 * Where a mark stands, in cells from the top left corner.
 * @param {Candidate} candidate
 */
function centreOf([cell, digit]) {
  const { cols } = state.view;
  const [across, down] = markBlock();
  const [col, row] = markPlace(digit);
  // These mirror --mark-inset in board.css.
  const [top, side, bottom] = byId("board").matches(".has-cages")
    ? [0.3, 0.15, 0.13]
    : [0.05, 0.05, 0.05];
  return [
    (cell % cols) + side + ((1 - 2 * side) * (col + 0.5)) / across,
    Math.floor(cell / cols) + top + ((1 - top - bottom) * (row + 0.5)) / down,
  ];
}
