// Runs against the service at TIERCEL_URL, which must take the key TIERCEL_API_KEY and no other.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import { ConnectionError, Tiercel, TiercelError } from "tiercel-client";

const { TIERCEL_URL: url, TIERCEL_API_KEY: apiKey } = process.env;
const tiercel = new Tiercel(`${url}/`, { apiKey });

test("a lookup's fields go into its path and its query", async () => {
  assert.equal((await tiercel.trait({ id: "Master of Arms" })).id, "master-of-arms");
  const { results } = await tiercel.items({ kind: "armor", limit: 2, q: undefined });
  assert.deepEqual([results.length, results[1].kind], [2, "armor"]);
});

test("an id never becomes another route", async () => {
  await assert.rejects(tiercel.item({ id: "helm?limit=1" }), { status: 404 });
  for (const id of ["", ".", ".."]) await assert.rejects(tiercel.item({ id }), TypeError);
});

test("a refusal has its code, pointer and suggestions", async () => {
  const error = await tiercel.pay({ purse: {}, items: [{ item: "longsord" }] }).catch((e) => e);
  assert.ok(error instanceof TiercelError);
  assert.deepEqual([error.status, error.code], [422, "unknown_id"]);
  assert.equal(error.errors[0].pointer, "/items/0/item");
  assert.equal(error.errors[0].suggestions[0], "longsword");
  assert.ok(error.requestId);
});

test("a map's file is sent as it is, with its options in the query", async () => {
  const bounds = [0, 1].map((y) => ({ x: 1, y }));
  const text = JSON.stringify({
    resolution: { map_size: { x: 2, y: 1 } },
    portals: [{ bounds, closed: false }],
    image: "A".repeat(2_000_000),
  });
  for (const file of [text, new Blob([text]), new TextEncoder().encode(text)]) {
    const { battleMap } = await tiercel.importMap(file, { openPortals: "door" });
    assert.equal(battleMap.doors[0].open, true);
    assert.equal((await tiercel.sight({ battleMap, from: { x: 0, y: 0 } })).cells.length, 2);
  }
});

test("a missing key is refused", async () => {
  await assert.rejects(new Tiercel(url).races(), { name: "TiercelError", status: 401 });
});

test("NaN is not sent as a field left out", async () => {
  await assert.rejects(tiercel.fall({ tiles: 4, agility: NaN }), /agility is NaN/);
});

test("metrics come as text", async () => {
  assert.match(await tiercel.metrics(), /^# HELP/);
});

test("a cancelled call rejects with its signal's reason", async () => {
  await assert.rejects(tiercel.races({}, { signal: AbortSignal.abort() }), { name: "AbortError" });
});

test("a proxy's page and a dropped connection are connection errors", async (t) => {
  const proxy = createServer((request, response) => {
    if (request.url === "/behind/v1/races") response.writeHead(502).end("<h1>Bad gateway</h1>");
    else request.socket.destroy();
  });
  t.after(() => proxy.close());
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const behind = new Tiercel(`http://127.0.0.1:${proxy.address().port}/behind`);
  await assert.rejects(behind.races(), { name: "ConnectionError", status: 502 });
  await assert.rejects(behind.items(), ConnectionError);
});

test("a rate limit says how long to wait", async () => {
  const problem = { status: 429, code: "rate_limited", detail: "Too many requests.", errors: [] };
  const headers = { "content-type": "application/problem+json", "retry-after": "7" };
  const fetch = async () => new Response(JSON.stringify(problem), { status: 429, headers });
  await assert.rejects(new Tiercel(url, { fetch }).races(), { retryAfter: 7 });
});
