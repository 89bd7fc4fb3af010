// Editing the game as text in our own format, which reaches the rules that no tool draws.

import { onSubmit, showDialog } from "./dialog.js";
import { byId, onClick } from "./dom.js";
import { inTurn, replaceGame } from "./game.js";
import { savedGame } from "./save.js";
import { read } from "./server.js";
import { state } from "./state.js";

export function startEditingAsText() {
  const box = byId("text", HTMLTextAreaElement);
  onClick("as-text", () =>
    inTurn(async () => {
      // Without its last line, whatever is typed at the bottom still belongs to the puzzle.
      box.value = (await savedGame()).replace(/\nend\n$/, "\n");
      showDialog("text");
    }),
  );
  onSubmit("text", async (signal) => {
    const { game } = await read(new Blob([box.value]), { name: "" }, signal);
    await replaceGame(game, state.place, {});
  });
}
