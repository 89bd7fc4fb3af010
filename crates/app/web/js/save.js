// Saving and copying, in any format that the library writes.

/** @import { Setup } from "./types.js" */
import { byId, enable, make, onClick, sentence } from "./dom.js";
import { inTurn } from "./game.js";
import { isTyping } from "./keyboard.js";
import { report } from "./notice.js";
import { ask } from "./server.js";
import { state } from "./state.js";

/** @typedef {{ extension: string, text?: string, bytes?: number[] }} Written */

/** @type {Written | null} */
let written = null;

/** @param {Setup["formats"]} formats The saved game comes first. */
export function startSaving(formats) {
  const menu = byId("format", HTMLSelectElement);
  menu.append(...formats.map(({ name, label }) => make("option", { value: name }, label)));
  menu.addEventListener("change", () => preview(menu.value));
  onClick("save", () => {
    byId("save-dialog", HTMLDialogElement).showModal();
    preview(menu.value);
  });
  onClick("download", download);
  onClick("copy", () => {
    const failed = () => say("The browser would not copy. Select the text above instead.");
    navigator.clipboard.writeText(written?.text ?? "").then(() => say("Copied."), failed);
  });
  onClick("print", () => print());
  document.addEventListener("copy", (event) => {
    if (isTyping(event) || getSelection()?.isCollapsed === false) return;
    inTurn(async () =>
      navigator.clipboard.writeText((await write(formats[0].name)).text ?? "").catch(report),
    );
  });
}

/**
 * @param {string} format
 * @returns {Promise<Written>}
 */
function write(format) {
  return ask("write", { game: state.game, format });
}

/** @param {string} format */
function preview(format) {
  inTurn(async () => {
    say("");
    written = await write(format).catch((error) => (say(error.message), null));
    const box = byId("preview", HTMLTextAreaElement);
    box.value = written?.text ?? "";
    box.hidden = !written?.text;
    enable("copy", Boolean(written?.text));
    enable("download", written !== null);
  });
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
  byId("save-dialog", HTMLDialogElement).close();
}

/** @param {string} message */
function say(message) {
  byId("save-message").textContent = sentence(message);
}
