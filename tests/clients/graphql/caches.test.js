import assert from "node:assert/strict";
import { afterEach, beforeEach, describe, mock, test } from "node:test";
import { InMemoryCache, gql } from "@apollo/client";
import { apolloCacheConfig, graphcacheConfig } from "tiercel-client/graphql";
import { CASES, apollo, direct, everything, operationFor, schema, urql } from "./support.js";

const all = (name) => everything(schema.getType(name));
const plain = (data) => JSON.parse(JSON.stringify(data));

/** The argument of a call that the schema's description shows. */
const described = (call) =>
  eval(`(${schema.description.match(new RegExp(`${call}\\((.*)\\)\``))[1]})`);

const CLIENTS = {
  Apollo: { make: apollo, ours: apolloCacheConfig, short: described("InMemoryCache") },
  urql: { make: urql, ours: graphcacheConfig, short: described("cacheExchange") },
};

// Each gives what a client read, and what it should have.
const MERGES = {
  async "two subjects of one skill"({ ask }) {
    const subjects = ["heraldry", "history"];
    const character = { traits: subjects.map((choice) => ({ id: "knowledge", choice })) };
    const query = `query ($character: SheetInput!) {
      validateCharacter(input: {character: $character}) { derived { skills { id choice } } } }`;
    await ask(query, { character });
    const { skills } = (await ask(query, { character })).validateCharacter.derived;
    return [skills.map(({ choice }) => choice).filter((each) => subjects.includes(each)), subjects];
  },
  async "a house price and the book's"({ ask }) {
    const book = `query { item(id: "dagger") { id price { totalCopper } } }`;
    const printed = (await ask(book)).item.price.totalCopper;
    await ask(`query { resolveRuleset(input: {houseRules: {
      items: [{id: "dagger", price: {copper: 1}}]}}) { items { id price { totalCopper } } } }`);
    return [(await ask(book)).item.price.totalCopper, printed];
  },
  async "generated sheets, sent back as they came"({ ask }) {
    const generate = `mutation ($seed: String) {
      generateCharacter(input: {xp: 100, dice: {seed: $seed}}) { character ${all("Sheet")} } }`;
    const validate = `query ($character: SheetInput!) {
      validateCharacter(input: {character: $character}) { status } }`;
    const statuses = [];
    for (const seed of "abcdefgh") {
      const text = generate.replace("mutation", "query");
      const { character } = (await ask(text, { seed })).generateCharacter;
      statuses.push((await ask(validate, { character })).validateCharacter.status);
    }
    return [statuses, Array(8).fill("legal")];
  },
};

let warnings;
beforeEach(() => {
  warnings = mock.method(console, "warn", () => {}).mock;
});
afterEach(() => mock.restoreAll());
const assertNoWarnings = () =>
  assert.deepEqual(
    warnings.calls.map((call) => call.arguments),
    [],
  );

const answers = new Map();
async function answerTo(query, variables) {
  const key = query + JSON.stringify(variables);
  if (!answers.has(key)) answers.set(key, await direct(query, variables));
  return answers.get(key);
}

for (const [name, { make, ours, short }] of Object.entries(CLIENTS)) {
  describe(name, () => {
    for (const [title, read] of Object.entries(MERGES)) {
      test(`${title}: stock settings mix them up, and ours do not`, async () => {
        assert.notDeepEqual(...(await read(make({}))));
        assert.deepEqual(...(await read(make(ours))));
        assert.deepEqual(...(await read(make(short))));
      });
    }

    test("every field reads from one cache as it does from the service", async () => {
      const { ask, sent } = make(ours);
      const calls = (kind) =>
        Object.keys(schema.getRootType(kind).getFields()).flatMap((field) =>
          CASES[field].map((variables) => [operationFor(kind, field), variables]),
        );
      const [queries, mutations] = [calls("query"), calls("mutation")];
      for (const call of [...queries, ...mutations, ...queries]) {
        assert.deepEqual(plain(await ask(...call)), await answerTo(...call), call[0].slice(0, 40));
      }
      assert.equal(sent.length, queries.length + mutations.length);
      assertNoWarnings();
    });

    test("two selections of one list stay cached side by side", async () => {
      const { ask, sent } = make(ours);
      const select = (field) => ask(`query { items(kind: "armor") { results { ${field} } } }`);
      for (const field of ["name", "en", "name", "en name"]) await select(field);
      assert.equal(sent.length, 2);
      assertNoWarnings();
    });

    test("five rolls are five rolls", async () => {
      const { ask } = make(ours);
      const roll = `mutation { resolveCheck(input: {character: {}, skill: "climb"}) {
        dice { seed } } }`;
      // Without this, Graphcache answers only the last of equal mutations that overlap.
      const atOnce = () => ask(roll, {}, { requestPolicy: "network-only" });
      const rolls = await Promise.all([atOnce(), atOnce(), atOnce()]);
      rolls.push(await ask(roll), await ask(roll));
      assert.equal(new Set(rolls.map((each) => each.resolveCheck.dice.seed)).size, 5);
      assertNoWarnings();
    });

    test("a fight is played by sending back what it offers", async () => {
      const { ask } = make(ours);
      const fields = `encounter winner dice { nextSeed } pending { actions ${all("Action")} }`;
      const start = `mutation ($input: StartRequestInput!) {
        step: startEncounter(input: $input) { ${fields} } }`;
      const advance = `mutation ($input: AdvanceRequestInput!) {
        step: advanceEncounter(input: $input) { ${fields} } }`;
      const fighters = ["ogre", "giant-rat"].map((id) => ({
        id,
        side: id,
        character: { creature: id },
      }));
      const input = { ruleset: "starter", fighters, dice: { seed: "ford" } };
      let { step } = await ask(start, { input });
      assert.equal(step.pending.actions[0].__typename, "Action");
      while (step.pending) {
        const { encounter, pending, dice } = step;
        const input = { encounter, action: pending.actions[0], dice: { seed: dice.nextSeed } };
        ({ step } = await ask(advance, { input }));
      }
      assert.ok(fighters.some(({ side }) => side === step.winner));
    });
  });
}

test("Apollo drops an answer that a newer one contradicts", () => {
  const cache = new InMemoryCache(apolloCacheConfig);
  const query = (fields) => gql`{ items { results { ${fields} } } }`;
  const write = (fields, ...records) => {
    const results = records.map((each) => ({ __typename: "Item", ...each }));
    cache.writeQuery({
      query: query(fields),
      data: { items: { __typename: "ItemList", results } },
    });
  };
  for (const newer of [[{ id: "rope" }], [{ id: "torch" }, { id: "rope" }]]) {
    write("id name", { id: "torch", name: "Torch" });
    write("id", ...newer);
    assert.equal(cache.readQuery({ query: query("name") }), null);
    assert.equal(cache.readQuery({ query: query("id") }).items.results.length, newer.length);
  }
});
