// The game and its history. The server makes every move, so changes queue here and happen in order.

/** @import { Game, Move, Place, View } from "./types.js" */
/** @import { State } from "./state.js" */
import { enable, onClick } from "./dom.js";
import { cancellable, dismiss, report, tell } from "./notice.js";
import { ask } from "./server.js";
import { follow, state, update } from "./state.js";
import { recall, remember } from "./storage.js";

/** @typedef {{ game: Game | null, place: Place | null }} Moment */
/** @typedef {{ move: Move, amends: boolean }} Pending */

const MOST_UNDOS = 1000;
/** How much of the history a reload keeps, in characters each way. */
const STORED_HISTORY = 400_000;

const kept = recall("game", {
  now: /** @type {Moment} */ ({ game: null, place: null }),
  pending: /** @type {Pending[]} */ ([]),
});
const history = recall("history", {
  past: /** @type {Moment[]} */ ([]),
  future: /** @type {Moment[]} */ ([]),
});
/** @type {Pending[]} */
const pending = [];
/** The game before the latest move, for a move that amends it. */
let beforeLatestMove = kept.now;
let queue = Promise.resolve();
let waiting = 0;

/** Brings back the stored game, or a blank one. */
export async function restoreGame() {
  await show(kept.now).catch((error) => {
    tell(`The stored game could not be read: ${error.message}`);
    return show({ game: null, place: null });
  });
  for (const { move, amends } of kept.pending) play(move, amends);
}

export function startHistory() {
  onClick("undo", undo);
  onClick("redo", redo);
  follow(["view"], () => {
    enable("undo", history.past.length > 0);
    enable("redo", history.future.length > 0);
  });
  follow(["autoCandidates"], () => inTurn(() => show(now())));
}

/**
 * Runs a task once all earlier ones are done, and reports its failure.
 * @param {(signal: AbortSignal) => Promise<unknown>} task
 */
export function inTurn(task) {
  const setWaiting = (/** @type {number} */ count) => {
    waiting = count;
    document.body.toggleAttribute("data-waiting", count > 0);
  };
  setWaiting(waiting + 1);
  queue = queue
    .then(() => cancellable(task))
    .catch(report)
    .then(() => setWaiting(waiting - 1));
  return queue;
}

/** Identifies the latest task, so that a caller can tell whether anything has happened since. */
export function latestTurn() {
  return queue;
}

/**
 * @param {Move} move
 * @param {boolean} [amends] Whether it replaces the latest move, as 12 replaces the 1 typed first.
 */
export function play(move, amends = false) {
  dismiss();
  pending.push({ move, amends });
  store();
  return inTurn(async (signal) => {
    if (!amends) beforeLatestMove = now();
    const { game, place } = beforeLatestMove;
    try {
      const answer = await ask("move", { game, move, candidates: state.autoCandidates }, signal);
      if (!isSame(answer.game, state.game) && isSame(game, state.game)) keepForUndo();
      display(answer, place);
    } finally {
      pending.shift();
      store();
    }
  });
}

/**
 * Puts another puzzle on the board. Undo brings the old one back. Call it from a task in turn.
 * @param {Game} game
 * @param {Place | null} place
 * @param {Partial<State>} changes
 */
export async function replaceGame(game, place, changes) {
  const answer = await ask("view", { game, candidates: state.autoCandidates });
  keepForUndo();
  display(answer, place, { selection: [firstCell(answer.view)], ...changes });
}

export function undo() {
  return travel(history.past, history.future);
}

export function redo() {
  return travel(history.future, history.past);
}

/**
 * @param {Moment[]} from
 * @param {Moment[]} to
 */
function travel(from, to) {
  return inTurn(async () => {
    const moment = from.pop();
    if (!moment) return;
    to.push(now());
    await show(moment);
  });
}

function keepForUndo() {
  history.past.push(now());
  history.past.splice(0, history.past.length - MOST_UNDOS);
  history.future.length = 0;
}

/** @param {Moment} moment */
async function show({ game, place }) {
  display(await ask("view", { game, candidates: state.autoCandidates }), place);
}

/**
 * @param {{ game: Game, view: View }} answer
 * @param {Place | null} place
 * @param {Partial<State>} [changes]
 */
function display({ game, view }, place, changes) {
  const sameSize = view.rows === state.view.rows && view.cols === state.view.cols;
  const selection = sameSize ? state.selection : [firstCell(view)];
  const isNew = !isSame(game, state.game);
  update({ ...(isNew && { game, card: null }), view, place, selection, ...changes });
  store();
  remember("history", { past: latest(history.past), future: latest(history.future) });
}

function store() {
  if (!remember("game", { now: now(), pending })) {
    tell("The browser will not store this game, so save it before you close the page.");
  }
}

/** @param {Moment[]} moments */
function latest(moments) {
  let room = STORED_HISTORY;
  const overflow = moments.findLastIndex((moment) => (room -= JSON.stringify(moment).length) < 0);
  return moments.slice(overflow + 1);
}

/** @returns {Moment} */
function now() {
  return { game: state.game, place: state.place };
}

/** @param {View} view */
function firstCell(view) {
  return Math.max(0, view.playable.indexOf(true));
}

/**
 * @param {Game | null} one
 * @param {Game | null} other
 */
function isSame(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}
