// The digit sets that make the sums of the selected cell's runs or cage.

/** @import { Group } from "./types.js" */
import { byId, make } from "./dom.js";
import { groupsAt } from "./scene.js";
import { cursor, follow, state } from "./state.js";

export function startSums() {
  follow(["view", "selection", "mode"], () => {
    const groups =
      state.mode === "watch" ? [] : groupsAt(cursor()).filter(({ sum }) => sum !== null);
    byId("sums").hidden = groups.length === 0;
    byId("sums").replaceChildren(
      ...groups.sort((a, b) => a.kind.localeCompare(b.kind)).map(section),
    );
  });
}

/** @param {Group} group */
function section({ kind, sum, cells, sets }) {
  const heading = `${sum} ${kind} in ${cells.length} ${cells.length === 1 ? "cell" : "cells"}`;
  const items = sets.map(({ digits, possible }) =>
    make("li", {}, possible ? digits : make("s", {}, digits)),
  );
  const list = sets.length ? make("ul", {}, ...items) : make("p", {}, "No digits make this sum.");
  return make("div", {}, make("h3", {}, heading), list);
}
