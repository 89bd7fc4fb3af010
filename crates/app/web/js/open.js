// Opening puzzles by picker, drop, paste or command line, and stepping through a file of many.

/** @import { Game, Place, Setup } from "./types.js" */
import { closeDialog, onSubmit, showDialog } from "./dialog.js";
import { byId, enable, onClick } from "./dom.js";
import { inTurn, replaceGame } from "./game.js";
import { isTyping } from "./keyboard.js";
import { dismiss, tell } from "./notice.js";
import { launchFile, read } from "./server.js";
import { follow, state, update } from "./state.js";
import { recall, recallFile, remember, rememberFile } from "./storage.js";

/** The games of the latest file that were left part played, by their index. */
let progress = recall("progress", { file: "", games: /** @type {Record<number, Game>} */ ({}) });
let largestFile = 0;

/** @param {Setup} setup */
export function startOpening(setup) {
  largestFile = setup.largestRequest;
  startDialog();
  startDropAndPaste();
  startPager();
  if (setup.file) openLaunchFile(setup.file);
}

function startDialog() {
  const picker = byId("file", HTMLInputElement);
  onClick("open", () => showDialog("open"));
  onClick("choose", () => picker.click());
  picker.addEventListener("change", () => {
    const [file] = picker.files ?? [];
    if (file) open(file, file.name);
    picker.value = "";
  });
  onSubmit("open", (signal) => {
    dismiss();
    return openFirst(new Blob([byId("pasted", HTMLTextAreaElement).value]), "", signal);
  });
}

function startDropAndPaste() {
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => openTransfer(event, event.dataTransfer));
  document.addEventListener("paste", (event) => {
    if (!isTyping(event)) openTransfer(event, event.clipboardData);
  });
}

/**
 * @param {Event} event
 * @param {DataTransfer | null} transfer
 */
function openTransfer(event, transfer) {
  event.preventDefault();
  // A copy from a spreadsheet holds a picture of the cells too, so text comes first.
  const text = transfer?.getData("text/plain");
  const [file] = transfer?.files ?? [];
  if (text && !text.startsWith("file:")) open(new Blob([text]), "");
  else if (file) open(file, file.name);
}

function startPager() {
  const number = byId("puzzle-number", HTMLInputElement);
  onClick("previous-puzzle", () => turnTo((index) => index - 1));
  onClick("next-puzzle", () => turnTo((index) => index + 1));
  number.addEventListener("change", () => {
    const wanted = Math.round(number.valueAsNumber || 1) - 1;
    turnTo(() => wanted);
  });
  follow(["place"], () => {
    const { index = 0, count = 1 } = state.place ?? {};
    byId("pager").hidden = count === 1;
    number.value = String(index + 1);
    byId("puzzle-count").textContent = `of ${count.toLocaleString("en-GB")}`;
    enable("previous-puzzle", index > 0);
    enable("next-puzzle", index + 1 < count);
  });
}

/**
 * Opens the command line's file once for each launch, and not over a game that came from it.
 * @param {{ name: string, launch: string }} file
 */
function openLaunchFile({ name, launch }) {
  if (recall("launch", "") === launch) return;
  inTurn(async (signal) => {
    const file = await launchFile();
    if (state.place?.file !== (await idOf(file))) await openFirst(file, name, signal);
    remember("launch", launch);
  });
}

/**
 * @param {Blob} file
 * @param {string} name
 */
function open(file, name) {
  closeDialog("open");
  dismiss();
  if (file.size > largestFile) {
    return tell(
      `That is over the limit of ${largestFile / 2 ** 20} MiB. The command reads larger files.`,
    );
  }
  // Read now, a file that cannot be read is not taken for a server that has gone.
  inTurn(async (signal) => openFirst(new Blob([await file.arrayBuffer()]), name, signal));
}

/**
 * @param {Blob} file
 * @param {string} name
 * @param {AbortSignal} signal
 */
async function openFirst(file, name, signal) {
  const { game, index, count, warnings } = await read(file, { name }, signal);
  const place = { file: await idOf(file), name, index, count };
  if (count > 1) await rememberFile(place.file, file);
  await show(game, place, warnings);
}

/** @param {(index: number) => number} choose */
function turnTo(choose) {
  dismiss();
  inTurn(async (signal) => {
    const { place } = state;
    const file = place && (await recallFile(place.file));
    if (!file) throw new Error("Open that file again to see its other puzzles.");
    keepProgress(place);
    const wanted = Math.max(0, Math.min(place.count - 1, choose(place.index)));
    const query = { name: place.name, index: wanted, backwards: wanted < place.index };
    const { game, index, warnings } = await read(file, query, signal);
    await show(progress.games[index] ?? game, { ...place, index }, warnings);
  });
}

/** @param {Place} place */
function keepProgress({ file, index }) {
  if (progress.file !== file) progress = { file, games: {} };
  if (state.game) progress.games[index] = state.game;
  remember("progress", progress);
}

/**
 * @param {Game} game
 * @param {Place} place
 * @param {string[]} warnings
 */
async function show(game, place, warnings) {
  await replaceGame(game, place, { mode: state.mode === "watch" ? "watch" : "play" });
  if (warnings.length > 0) update({ card: { title: "Take care", lines: warnings } });
}

/** @param {Blob} file */
async function idOf(file) {
  const digest = await crypto.subtle.digest("SHA-256", await file.arrayBuffer());
  return new BigUint64Array(digest)[0].toString(36);
}
