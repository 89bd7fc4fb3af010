// Hints, a nudge first, and the walk through a whole solution.

/** @import { Overlay } from "./types.js" */
import { onClick } from "./dom.js";
import { inTurn, play } from "./game.js";
import { ask } from "./server.js";
import { state, update } from "./state.js";

/**
 * @typedef {object} Lesson One step.
 * @property {string} title
 * @property {string} nudge
 * @property {string} text
 * @property {Overlay} overlay
 * @property {boolean} needsCandidates
 * @property {[cell: number, digit: number, candidates: number[]][]} changes Since the step before.
 */

export function startHints() {
  // Pressed again, Hint goes on from the nudge to the step, and from the step to taking it.
  onClick("hint", () => (state.card?.actions?.find(({ primary }) => primary)?.run ?? hint)());
  onClick("walk", () => {
    inTurn(async (signal) => showStep(await steps("explain", signal), 0));
  });
}

/**
 * @param {"hint" | "explain"} question
 * @param {AbortSignal} signal
 * @returns {Promise<Lesson[]>}
 */
async function steps(question, signal) {
  const fields = { game: state.game, without: state.unknownTechniques };
  return (await ask(question, fields, signal)).steps;
}

function hint() {
  if (state.mode === "play") inTurn(async (signal) => nudge((await steps("hint", signal))[0]));
}

/** @param {Lesson} lesson */
function nudge(lesson) {
  const actions = [{ label: "Show me", primary: true, run: () => explain(lesson) }];
  update({ card: { title: "Hint", lines: [lesson.nudge], actions } });
}

/** @param {Lesson} lesson */
function explain(lesson) {
  const take = () => {
    update({ card: null, autoCandidates: state.autoCandidates || lesson.needsCandidates });
    play({ type: "take-hint", without: state.unknownTechniques });
  };
  const { marks } = boardBefore([lesson], 0);
  const overlay = lesson.needsCandidates ? { ...lesson.overlay, marks } : lesson.overlay;
  const actions = [{ label: "Do it", primary: true, run: take }];
  update({ card: { title: lesson.title, lines: [lesson.text], overlay, actions } });
}

/**
 * @param {Lesson[]} lessons
 * @param {number} index
 */
function showStep(lessons, index) {
  const { title, text, overlay } = lessons[index];
  const go = (/** @type {number} */ to) => () => showStep(lessons, to);
  const next =
    index + 1 < lessons.length
      ? { label: "Next", primary: true, run: go(index + 1) }
      : { label: "Fill it in", primary: true, run: () => play({ type: "solve" }) };
  const card = {
    title: `${index + 1} of ${lessons.length}: ${title}`,
    lines: [text],
    overlay: { ...overlay, ...boardBefore(lessons, index) },
    actions: [{ label: "Previous", disabled: index === 0, run: go(index - 1) }, next],
    actionsFirst: true,
  };
  update({ card });
}

/**
 * @param {Lesson[]} lessons
 * @param {number} index
 */
function boardBefore(lessons, index) {
  const digits = state.view.digits.map(() => 0);
  const marks = digits.map(() => /** @type {number[]} */ ([]));
  for (const [cell, digit, candidates] of lessons
    .slice(0, index + 1)
    .flatMap(({ changes }) => changes)) {
    [digits[cell], marks[cell]] = [digit, candidates];
  }
  return { digits, marks };
}
