// Saving and copying, in any format that can hold the puzzle.

import { closeDialog, say, showDialog } from "./dialog.js";
import { byId, enable, make, onClick } from "./dom.js";
import { inTurn } from "./game.js";
import { isTyping } from "./keyboard.js";
import { ask } from "./server.js";
import { state } from "./state.js";

/** @typedef {{ extension: string, text?: string, bytes?: number[] }} Written */

/** @type {Written | null} */
let written = null;

export function startSaving() {
  onClick("save", () => inTurn(offerFormats));
  byId("format").addEventListener("change", () => inTurn(preview));
  onClick("download", download);
  onClick("copy", () =>
    navigator.clipboard.writeText(written?.text ?? "").then(
      () => say("save", "Copied."),
      () => say("save", "The browser would not copy. Select the text above instead."),
    ),
  );
  onClick("print", () => print());
  document.addEventListener("copy", (event) => {
    if (isTyping(event) || getSelection()?.isCollapsed === false) return;
    inTurn(async () => navigator.clipboard.writeText(await savedGame()));
  });
}

/** The game in our own format. */
export async function savedGame() {
  return (await write("ninefold")).text ?? "";
}

/**
 * @param {string} format
 * @returns {Promise<Written>}
 */
function write(format) {
  return ask("write", { game: state.game, format });
}

async function offerFormats() {
  const menu = byId("format", HTMLSelectElement);
  /** @type {{ formats: { name: string, label: string }[] }} */
  const { formats } = await ask("formats", { game: state.game });
  const latest = menu.value;
  menu.replaceChildren(
    ...formats.map(({ name, label }) =>
      make("option", { value: name, selected: name === latest }, label),
    ),
  );
  showDialog("save");
  await preview();
}

async function preview() {
  const box = byId("preview", HTMLTextAreaElement);
  say("save", "");
  written = await write(byId("format", HTMLSelectElement).value).catch((error) => {
    say("save", error.message);
    return null;
  });
  box.value = written?.text ?? "";
  box.hidden = !written?.text;
  enable("copy", Boolean(written?.text));
  enable("download", written !== null);
}

function download() {
  if (!written) return;
  const file = new Blob([written.text ?? new Uint8Array(written.bytes ?? [])]);
  const link = make("a", {
    href: URL.createObjectURL(file),
    download: `${state.view.title || state.view.name}.${written.extension}`,
  });
  link.click();
  URL.revokeObjectURL(link.href);
  closeDialog("save");
}
