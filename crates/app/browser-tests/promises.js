// What earlier versions saved must still open, and what is saved today must not drift.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { appTest } from "./harness.js";

const STORED = JSON.parse(readFileSync(new URL("storage-1.json", import.meta.url), "utf8"));

async function restore(app) {
  await app.page.evaluate((stored) => {
    sessionStorage.clear();
    for (const [key, value] of Object.entries(stored)) {
      localStorage.setItem(key, JSON.stringify(value));
    }
  }, STORED);
  await app.reload();
}

appTest(
  "version 1 of the browser's storage brings back a game and its history",
  {},
  async (app) => {
    await restore(app);
    assert.equal(await app.page.locator("html").getAttribute("data-theme"), "dark");
    assert.equal(await app.text("#title"), "two.txt");
    assert.equal(await app.board(), "3214........1.4.");
    assert.equal(await app.spoken(2, 1), "empty, marks 4, colour 2");
    await app.click("Undo", "Undo");
    await app.sees("#status", "15 cells still need a region");
    await app.click("Undo");
    await app.sees("#status", "has 10 cells");
    assert.match(await app.spoken(2, 2), /the 4 across/);
  },
);

appTest("version 1 is what the page writes, to storage and to a file", {}, async (app) => {
  await restore(app);
  await app.click("Undo");
  const stored = (key) => app.page.evaluate((key) => JSON.parse(localStorage.getItem(key)), key);
  assert.deepEqual(await stored("ninefold.1.game"), { ...STORED["ninefold.1.game"], pending: [] });
  assert.deepEqual((await stored("ninefold.1.history")).past, STORED["ninefold.1.history"].past);
  await app.click("Save");
  const saved = await app.page.getByLabel("Preview").inputValue();
  assert.equal(saved, STORED["ninefold.1.game"].now.game.saved);
  assert.match(saved, /^ninefold 1\n/);
});
