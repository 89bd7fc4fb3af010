// The server under many requests at once, and at the limit of one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ask, post, startServer } from "./harness.js";
import { ENDLESS, IMPOSSIBLE, MISTYPED, SUDOKU, assertSolves } from "./puzzles.js";

const LIMIT = 16 * 2 ** 20;
const ROUNDS = 40;

async function oneOfEach(server, round) {
  const [game, id] = [{ saved: SUDOKU }, `search ${round}`];
  const verdict = (saved) => ask(server, { ask: "check", game: { saved } });
  const [solved, hint, rubbish, watched, ...verdicts] = await Promise.all([
    ask(server, { ask: "move", game, move: { type: "solve" } }),
    ask(server, { ask: "hint", game }),
    ask(server, { ask: "view", game: { saved: "rubbish" } }),
    ask(server, { ask: "watch", id, game: { saved: ENDLESS }, solver: "backtrack" }),
    ...[SUDOKU, MISTYPED, IMPOSSIBLE].map(verdict),
  ]);
  assertSolves(solved.view.digits.join(""), SUDOKU);
  assert.match(hint.steps[0].text, /So r\dc\d is \d/);
  assert.ok(rubbish.refusal);
  assert.deepEqual(watched, {});
  assert.deepEqual(
    verdicts.map(({ status }) => status),
    ["unique", "multiple", "none"],
  );
}

test("280 requests at once each get their own answer", { timeout: 60_000 }, async (t) => {
  const server = await startServer(t);
  await Promise.all(Array.from({ length: ROUNDS }, (_, round) => oneOfEach(server, round)));
  let running = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const frame = await ask(server, { ask: "frame", id: `search ${round}`, step: 1 });
    if (!frame.refusal) running++;
  }
  assert.equal(running, 8);
});

test("long work does not hold up other requests", { timeout: 60_000 }, async (t) => {
  const server = await startServer(t);
  const waiting = new AbortController();
  const order = { kind: "sudoku", rows: 25, cols: 25 };
  const long = ask(server, { ask: "generate", order, level: "extreme", seed: 1 }, waiting.signal);
  await oneOfEach(server, 0);
  waiting.abort();
  await assert.rejects(long, { name: "AbortError" });
  await oneOfEach(server, 1);
});

test("a request of 16 MiB is answered, and a byte more is refused by name", async (t) => {
  const server = await startServer(t);
  const question = JSON.stringify({ ask: "check", game: { saved: SUDOKU } });
  const file = (size) => `${SUDOKU}\n#`.padEnd(size);
  assert.equal((await (await post(server, "api", question.padEnd(LIMIT))).json()).status, "unique");
  assert.equal((await (await post(server, "read", file(LIMIT))).json()).count, 1);
  for (const path of ["api", "read"]) {
    const refused = await post(server, path, file(LIMIT + 1));
    assert.equal(refused.status, 413);
    assert.match(await refused.text(), /16 MiB/);
  }
});
