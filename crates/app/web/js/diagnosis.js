// What is wrong with a puzzle or with the player's entries, and repairs that one click makes.

/** @import { Game, Overlay } from "./types.js" */
import { onClick, sentence } from "./dom.js";
import { inTurn, replaceGame } from "./game.js";
import { ask } from "./server.js";
import { state, update } from "./state.js";

/**
 * @typedef {object} Finding
 * @property {string} title
 * @property {string[]} lines
 * @property {Overlay} overlay
 * @property {{ label: string, cell: number, game: Game }[]} repairs
 */

export function startDiagnosis() {
  onClick("why", () => find("diagnose"));
  onClick("check", () => find("check-entries"));
}

/** @param {string} question */
function find(question) {
  inTurn(async (signal) => showFinding(await ask(question, { game: state.game }, signal)));
}

/** @param {Finding} finding */
function showFinding({ title, lines, overlay, repairs }) {
  const actions = repairs.map(({ label, cell, game }) => ({
    label: sentence(label),
    run: () => inTurn(() => replaceGame(game, state.place, { selection: [cell] })),
  }));
  update({ card: { title, lines, overlay, actions } });
}
