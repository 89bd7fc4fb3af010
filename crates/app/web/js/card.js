// The card beside the board, which holds a hint or a diagnosis while the board highlights it.

/** @import { Action } from "./types.js" */
import { byId, make, onClick } from "./dom.js";
import { follow, state, update } from "./state.js";

export function startCard() {
  onClick("card-close", () => update({ card: null }));
  follow(["mode"], () => update({ card: null }));
  follow(["card"], draw);
  // Reaching for a cell puts the plain board back.
  byId("grid").addEventListener("pointerdown", () => update({ card: null }));
}

function draw() {
  const { card } = state;
  const actions = byId("card-actions");
  const hadFocus = byId("card").contains(document.activeElement);
  const focused = document.activeElement?.textContent;
  byId("card").hidden = !card;
  byId("card").classList.toggle("actions-first", Boolean(card?.actionsFirst));
  byId("card-title").textContent = card?.title ?? "";
  byId("card-body").replaceChildren(...(card?.lines ?? []).map((line) => make("p", {}, line)));
  actions.replaceChildren(...(card?.actions ?? []).map(button));
  if (card) byId("card").scrollIntoView({ block: "nearest" });
  if (hadFocus) {
    const enabled = [...actions.querySelectorAll("button")].filter(({ disabled }) => !disabled);
    const heir = enabled.find(({ textContent }) => textContent === focused) ?? enabled[0];
    (heir ?? byId("grid")).focus({ preventScroll: true });
  }
}

/** @param {Action} action */
function button({ label, run, primary, disabled = false }) {
  return make("button", { className: primary ? "primary" : "", disabled, onclick: run }, label);
}
