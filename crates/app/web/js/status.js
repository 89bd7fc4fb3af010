// The status line, which says the most pressing thing: a clash, or else how many solutions there are.

/** @import { Status } from "./types.js" */
import { byId, make } from "./dom.js";
import { setIcon } from "./icons.js";
import { report } from "./notice.js";
import { ask } from "./server.js";
import { follow, state, update } from "./state.js";

/** @type {Record<string, Status & { why?: string }>} */
const VERDICTS = {
  unique: { tone: "good", text: "One solution", why: "Spare givens" },
  multiple: { tone: "plain", text: "Several solutions", why: "Why?" },
  none: { tone: "bad", text: "No solution", why: "Why?" },
  timeout: { tone: "plain", text: "Gave up counting solutions" },
  blank: { tone: "plain", text: "Enter the clues, or paste a puzzle" },
};

/** A verdict that takes longer than this shows as under way. */
const PATIENCE_MS = 250;

let checking = { puzzleKey: "", controller: new AbortController() };

export function startStatus() {
  follow(["view"], checkPuzzle);
  follow(["view", "verdict", "frame", "mode", "running"], draw);
}

async function checkPuzzle() {
  const { puzzleKey, unfinished } = state.view;
  if (puzzleKey === checking.puzzleKey) return;
  checking.controller.abort();
  checking = { puzzleKey, controller: new AbortController() };
  if (unfinished) return update({ verdict: null });
  const timer = setTimeout(() => update({ verdict: null }), PATIENCE_MS);
  await ask("verdict", { game: state.game }, checking.controller.signal)
    .then((verdict) => update({ verdict: VERDICTS[verdict] }), report)
    .finally(() => clearTimeout(timer));
}

function draw() {
  const { tone, text, why = "" } = current();
  const line = byId("status");
  line.ariaLive = state.running ? "off" : "polite";
  if (line.textContent !== text) {
    line.replaceChildren(make("span", {}, text));
    line.dataset.tone = tone;
    setIcon(line, tone);
  }
  byId("why").textContent = why;
  byId("why").hidden = !why;
}

/** @returns {Status & { why?: string }} */
function current() {
  const { view, verdict, frame, mode } = state;
  if (view.unfinished) return { tone: "plain", text: view.unfinished };
  if (mode === "watch") {
    const tone = frame?.ending === "solved" ? "good" : frame?.ending === "none" ? "bad" : "plain";
    return { tone, text: frame?.text ?? "Press Run to watch the solver work" };
  }
  if (view.clashes.length > 0) {
    const more = view.clashes.length > 1 ? `, and ${view.clashes.length - 1} more` : "";
    const why = verdict === VERDICTS.none ? verdict.why : undefined;
    return { tone: "bad", text: view.clashes[0].text + more, why };
  }
  if (view.solved && mode === "play") {
    return {
      tone: "good",
      text: verdict === VERDICTS.multiple ? "Solved, in one of several ways" : "Solved!",
    };
  }
  const maySpare = mode === "edit" && view.givens.some(Boolean);
  if (verdict === VERDICTS.unique && !maySpare) return { ...verdict, why: undefined };
  if (verdict === VERDICTS.blank && view.isKakuro) {
    return { tone: "plain", text: "Draw the black cells, then the sums" };
  }
  return verdict ?? { tone: "plain", text: "Counting solutions…" };
}
