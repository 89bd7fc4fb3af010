// Light or dark: the system's choice, until the user makes their own.

import { byId, onClick } from "./dom.js";
import { follow, state, update } from "./state.js";

export function startTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => (state.theme ? state.theme === "dark" : system.matches);
  const draw = () => {
    document.documentElement.dataset.theme = state.theme;
    byId("theme").ariaPressed = String(isDark());
  };
  onClick("theme", () => update({ theme: isDark() ? "light" : "dark" }));
  system.addEventListener("change", draw);
  follow(["theme"], draw);
}
