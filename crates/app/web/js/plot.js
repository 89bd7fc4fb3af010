// The plot of a search's depth over time: a band from the least to the greatest depth.

/** @import { Frame } from "./types.js" */
import { byId } from "./dom.js";

/** A short, shallow search is not stretched to fill the plot. */
const LEAST_COLUMNS = 60;
const LEAST_DEPTH = 4;

/** @param {Frame | null} frame */
export function drawPlot(frame) {
  const { columns, stepsPerColumn } = frame?.plot ?? { columns: [], stepsPerColumn: 1 };
  const { steps, depth } = frame?.tally ?? { steps: 0, depth: 0 };
  const deepest = Math.max(0, ...columns.map(([, greatest]) => greatest));
  const [width, height] = [Math.max(LEAST_COLUMNS, columns.length), Math.max(LEAST_DEPTH, deepest)];
  const upper = columns.map(([, greatest], x) => `L${x + 1} ${-greatest}`).join("");
  const lower = columns
    .map(([least], x) => `L${x + 1} ${-least}`)
    .reverse()
    .join("");
  byId("plot").setAttribute("viewBox", `0 ${-height} ${width} ${height}`);
  byId("plot-area").setAttribute("d", `M0 0${upper}V0z`);
  byId("plot-band").setAttribute("d", `M0 0${upper}${lower}z`);
  byId("plot-now").setAttribute(
    "d",
    frame ? `M${Math.ceil(steps / stepsPerColumn)} 0v${-height}` : "",
  );
  byId("plot-scale").textContent = `now ${depth}, deepest ${deepest}`;
}
