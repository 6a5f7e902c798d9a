import assert from "node:assert/strict";
import { createHash, randomUUID } from "node:crypto";
import { test } from "node:test";
import { BatchHttpLink } from "@apollo/client/link/batch-http";
import { HttpLink } from "@apollo/client/link/http";
import { PersistedQueryLink } from "@apollo/client/link/persisted-queries";
import { persistedExchange } from "@urql/exchange-persisted";
import { apolloCacheConfig, graphcacheConfig } from "tiercel-client/graphql";
import { apollo, urql } from "./support.js";

const sha256 = (text) => createHash("sha256").update(text).digest("hex");
const newName = () => `N${randomUUID().replaceAll("-", "")}`;
const persisting = (Link, settings) => (options) =>
  new PersistedQueryLink({ sha256, ...settings }).concat(new Link(options));

const PERSISTING = {
  Apollo: () => apollo(apolloCacheConfig, persisting(HttpLink, { useGETForHashedQueries: true })),
  urql: () =>
    urql(graphcacheConfig, persistedExchange({ generateHash: sha256, enableForMutation: true })),
};

for (const [name, make] of Object.entries(PERSISTING)) {
  test(`${name} sends a query once, and then its hash by GET`, async () => {
    const { ask, sent } = make();
    const query = `query ${newName()}($id: String!) { race(id: $id) { name } }`;
    assert.equal((await ask(query, { id: "elf" })).race.name, "Elf");
    assert.equal((await ask(query, { id: "dwarf" })).race.name, "Dwarf");
    assert.deepEqual(
      sent.map(({ text }) => text.includes("race(")),
      [false, true, false],
    );
    assert.equal(sent[2].method, "GET");
  });

  test(`${name} persists a mutation`, async () => {
    const { ask, sent } = make();
    const roll = `mutation ${newName()} { diceMovement(input: {character: {}}) { dice { seed } } }`;
    assert.notDeepEqual(await ask(roll), await ask(roll));
    assert.deepEqual(
      sent.map(({ text }) => text.includes("diceMovement")),
      [false, true, false],
    );
  });
}

test("Apollo batches operations, and one refusal spoils no other", async () => {
  const { ask, sent } = apollo(apolloCacheConfig, (options) => new BatchHttpLink(options));
  const [elf, refused, roll] = await Promise.allSettled([
    ask(`query { race(id: "elf") { name } }`),
    ask(`query { race(id: "elv") { name } }`),
    ask(`mutation { diceMovement(input: {character: {}, dice: {seed: "7"}}) { dice { seed } } }`),
  ]);
  assert.equal(sent.length, 1);
  assert.equal(elf.value.race.name, "Elf");
  assert.equal(refused.reason.errors[0].extensions.code, "unknown_id");
  assert.equal(roll.value.diceMovement.dice.seed, "7");
});

test("Apollo batches persisted queries", async () => {
  const { ask, sent } = apollo(apolloCacheConfig, persisting(BatchHttpLink));
  const query = `query ${newName()}($id: String!) { race(id: $id) { id } }`;
  for (const ids of [
    ["elf", "dwarf"],
    ["human", "halfling"],
  ]) {
    const answers = await Promise.all(ids.map((id) => ask(query, { id })));
    assert.deepEqual(
      answers.map(({ race }) => race.id),
      ids,
    );
  }
  assert.deepEqual(
    sent.map(({ text }) => text.includes("race(")),
    [false, true, false],
  );
});

test("every operation of a batch that is past the budget is told so", async () => {
  const link = (options) => new BatchHttpLink({ ...options, batchMax: 200, batchInterval: 500 });
  const { ask } = apollo(apolloCacheConfig, link);
  const query = `query ($tiles: Int!, $fortune: Int) { fall(input: {
    tiles: $tiles, houseRules: {settings: {baseFortune: $fortune}}}) { damage } }`;
  const outcomes = await Promise.allSettled(
    Array.from({ length: 200 }, (_, n) => ask(query, { tiles: 1 + (n >> 1), fortune: n % 2 })),
  );
  const codes = outcomes.map(({ reason }) => reason?.errors[0].extensions.code);
  assert.deepEqual(codes, Array(200).fill("too_costly"));
});
