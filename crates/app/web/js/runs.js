// Going from run to run while a Kakuro's sums are typed.

import { groupsAt } from "./scene.js";
import { goTo, pointerPlace } from "./selection.js";
import { cursor, state, update } from "./state.js";

/** @param {string} tool */
export function isRunTool(tool) {
  return tool === "across" || tool === "down";
}

/** The runs that lack a sum. A run of one cell is often printed without. */
export function runsWithoutSum() {
  return state.view.groups.filter(
    ({ kind, sum, cells }) => isRunTool(kind) && sum === null && cells.length > 1,
  );
}

/** The run at the cursor that goes the way of the tool. */
export function runAtCursor() {
  return groupsAt(cursor()).find(({ kind }) => kind === state.tool);
}

export function goToFirstGap() {
  const gap = runsWithoutSum().find(({ kind }) => kind === state.tool);
  goTo(gap?.clue ?? clues()[0] ?? cursor());
}

/** After the last across run comes the first down run, and the other way round. */
export function goToNextRun() {
  const here = runAtCursor()?.clue ?? cursor();
  const next = clues().find((clue) => clue > here);
  if (next === undefined) update({ tool: state.tool === "across" ? "down" : "across" });
  goTo(next ?? clues()[0] ?? cursor());
}

/**
 * A click on a clue picks the half that it lands in.
 * @param {PointerEvent} event
 */
export function pickHalf(event) {
  if (state.view.playable[cursor()]) return;
  const [x, y] = pointerPlace(event);
  const runs = groupsAt(cursor());
  if (runs.length === 1) update({ tool: runs[0].kind });
  else update({ tool: x % 1 > y % 1 ? "across" : "down" });
}

function clues() {
  return state.view.groups.filter(({ kind }) => kind === state.tool).map(({ clue }) => clue ?? 0);
}
