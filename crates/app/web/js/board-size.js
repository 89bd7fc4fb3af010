// Fits the board to its room in whole pixels, which keeps lines crisp. A board whose cells would be
// too small to use scrolls instead, and can be zoomed.

import { markBlock } from "./board.js";
import { byId, enable, onClick, setVariables } from "./dom.js";
import { follow, state } from "./state.js";

const SMALLEST_CELL = 28;
const LARGEST_CELL = 104;
/** Zoom is offered when fitting leaves a pencil mark less room than this. */
const COMFORTABLE_MARK = 12;
const ZOOM_STEP = 1.25;
/** The room for the numbers of rows and columns. */
const RULER = 16;

/** The side of a cell that the user zoomed to, for a board of this shape. */
let zoom = { shape: "", cell: 0 };
let cell = 0;

export function startBoardSize() {
  follow(["view"], resize);
  new ResizeObserver(() => requestAnimationFrame(resize)).observe(byId("room"));
  onClick("zoom-in", () => zoomBy(ZOOM_STEP));
  onClick("zoom-out", () => zoomBy(1 / ZOOM_STEP));
}

/** @param {number} factor */
function zoomBy(factor) {
  zoom = { shape: shape(), cell: Math.round(cell * factor) };
  resize();
}

function shape() {
  return `${state.view.rows}x${state.view.cols}`;
}

function resize() {
  const { rows, cols, backdrop } = state.view;
  const { width, height, left, top } = backdrop;
  setVariables(document.body, { aspect: width / height });
  const fitted = fittedCell();
  const canZoom = fitted < COMFORTABLE_MARK * Math.max(3, markBlock()[0]);
  const wanted = canZoom && zoom.shape === shape() ? zoom.cell : SMALLEST_CELL;
  cell = Math.min(LARGEST_CELL, Math.max(fitted, wanted));

  const margins = [top, width - left - cols, height - top - rows, left];
  const lengths = margins.map((cells) => `calc(var(--cell) * ${cells})`).join(" ");
  setVariables(byId("board"), {
    cell: `${cell}px`,
    ruler: `${RULER}px`,
    margins: lengths,
    width,
    height,
    left,
    top,
  });
  byId("viewport").classList.toggle("scrolls", cell > fitted);
  byId("zoom").hidden = !canZoom;
  enable("zoom-in", cell < LARGEST_CELL);
  enable("zoom-out", cell > fitted);
}

function fittedCell() {
  const { width, height } = state.view.backdrop;
  const room = byId("room");
  // On a phone the room grows with the board, up to the viewport's limit.
  const limit = getComputedStyle(byId("viewport")).maxHeight;
  const tallest = limit.endsWith("px") ? parseFloat(limit) : room.clientHeight;
  return Math.floor(Math.min((room.clientWidth - RULER) / width, (tallest - RULER) / height));
}
