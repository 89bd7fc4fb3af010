import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import { test } from "node:test";
import { BINARY, startServer, writeFile } from "./harness.js";

async function status(server, path, headers = {}, body = undefined) {
  const method = body === undefined ? "GET" : "POST";
  const sent = request({ host: "127.0.0.1", port: server.port, path, method, headers }).end(body);
  const [response] = await once(sent, "response");
  sent.on("error", () => {}).destroy();
  return response.statusCode;
}

const PING = JSON.stringify({ ask: "ping" });

test("the server refuses a foreign Host or Origin", async (t) => {
  const server = await startServer(t);
  const own = `127.0.0.1:${server.port}`;
  assert.equal(server.url, `http://${own}/`);
  assert.equal(await status(server, "/api", { origin: `http://${own}` }, PING), 200);
  assert.equal(await status(server, "/", { host: `localhost:${server.port}` }), 200);
  for (const host of ["example.com", `localhost.example.com:${server.port}`]) {
    assert.equal(await status(server, "/", { host }), 403);
    assert.equal(await status(server, "/api", { host, origin: `http://${host}` }, PING), 403);
  }
  for (const origin of ["http://example.com", "null", "http://127.0.0.1:1"]) {
    assert.equal(await status(server, "/api", { origin }, PING), 403);
  }
});

test("the server gives out no file from disk", async (t) => {
  writeFile("private.txt", "not for the page");
  const server = await startServer(t);
  assert.equal(await status(server, "/private.txt"), 404);
});

test("a taken port is reported with what to do", async (t) => {
  const { port } = await startServer(t);
  const { status, stderr } = spawnSync(BINARY, ["app", "--no-open", "--port", port], {
    encoding: "utf8",
  });
  assert.equal(status, 2);
  assert.match(stderr, /is taken.*--port/);
});

test("a file with no puzzle is reported before the server starts", () => {
  const args = ["app", "--no-open", "--port", "0", writeFile("short.sdk", "1".repeat(80))];
  const { status, stderr } = spawnSync(BINARY, args, { encoding: "utf8", timeout: 20_000 });
  assert.equal(status, 2);
  assert.match(stderr, /short\.sdk:1/);
});

test(
  "when no browser opens, the address is given",
  { skip: process.platform !== "linux" },
  async (t) => {
    const child = spawn(BINARY, ["app", "--port", "0"], { env: { PATH: "/nowhere" } });
    t.after(() => child.kill());
    const [message] = await once(child.stderr, "data");
    assert.match(String(message), /No browser opened\. Open http:\/\/127\.0\.0\.1:\d+\//);
  },
);
