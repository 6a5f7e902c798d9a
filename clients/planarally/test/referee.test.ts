// Against the service at TIERCEL_URL, which needs the key TIERCEL_API_KEY.
import assert from "node:assert/strict";
import { test } from "node:test";

import { explain, Referee } from "../src/referee.js";
import type { Settings } from "../src/settings.js";
import { Tokens } from "../src/tokens.js";
import { Board } from "./game.js";

const SERVICE = {
  url: process.env.TIERCEL_URL!,
  apiKey: process.env.TIERCEL_API_KEY,
  ruleset: "starter",
};
const ARCHER = {
  name: "Wren",
  race: "human",
  class: "nsu",
  inventory: [{ item: "dagger" }, { item: "bow" }, { item: "arrows" }, { item: "soap" }],
};
/** A full hit. On the Damage die, 3 to 5 is a wound of one point, and 6 a critical of two. */
const hit = (damage: number) => ({
  rolls: { attack: [19], bane: [10], defense: [1], damage: [damage], phaseLoss: [6] },
});

const refereeOf = (board: Board, settings: Partial<Settings> = {}) =>
  new Referee(new Tokens(board.open()), { ...SERVICE, ...settings });
const why = (failing: Promise<unknown>) => failing.then(() => "It was done.", explain);

/** Wren, and next to her a wolf, which dies at three wound points. */
async function skirmish() {
  const board = new Board();
  const referee = refereeOf(board);
  const [attacker, defender] = [board.place("Unknown Shape", 0, 0), board.place("Greyback", 1, 1)];
  await referee.giveSheet(attacker, JSON.stringify(ARCHER));
  await referee.giveCreature(defender, "wolf");
  const wounds = (id = defender) => board.trackers.get(id)!.map((t) => `${t.value}/${t.maxvalue}`);
  return { board, referee, attacker, defender, pair: { attacker, defender }, wounds };
}

test("a blow's wounds stay on the token, and add up until it dies", async () => {
  const { board, referee, attacker, defender, pair, wounds } = await skirmish();
  assert.deepEqual([wounds(attacker), wounds()], [["0/4"], ["0/3"]]);
  const { result } = await referee.attack(pair, {}, hit(4));
  assert.match(result.summary, /^Wren hits Greyback/);
  assert.deepEqual(wounds(), ["1/3"]);
  assert.equal(board.properties.get(defender)!.isDefeated, false);

  const afterReload = refereeOf(board);
  assert.equal((await afterReload.card(defender))!.health, "wounded");
  const last = await afterReload.attack(pair, {}, hit(6));
  assert.deepEqual(wounds(), ["3/3"]);
  assert.equal(board.properties.get(defender)!.isDefeated, true);
  assert.match(await why(afterReload.attack(pair)), /dead/);

  await afterReload.takeBack(last);
  assert.deepEqual(wounds(), ["1/3"]);
  assert.equal(board.properties.get(defender)!.isDefeated, false);
});

test("two blows at once both count, and the attacker keeps its fatigue", async () => {
  const { referee, attacker, pair, wounds } = await skirmish();
  const tiring = { rolls: { ...hit(4).rolls, bane: [2] } };
  await Promise.all([referee.attack(pair, {}, hit(4)), referee.attack(pair, {}, tiring)]);
  assert.deepEqual(wounds(), ["2/3"]);
  assert.equal((await referee.card(attacker))!.fighter.state.fatigue, 1);
  await referee.restANight(attacker);
  assert.equal((await referee.card(attacker))!.fighter.state.fatigue, 0);
});

test("the map's distance sets the range", async () => {
  const { board, referee, attacker, defender, pair } = await skirmish();
  await referee.adjust(attacker, { weapon: "bow" });
  // A bow's short range is 12 squares, and beyond it a shot is 4 harder.
  board.move(defender, 12, 3);
  assert.equal((await referee.odds(pair)).target.value, 11);
  board.move(defender, 13, 3);
  assert.equal((await referee.odds(pair)).target.value, 15);
  assert.equal((await referee.odds(pair, { aim: true })).target.value, 13);
  assert.equal((await referee.attack(pair)).distance, 13);
  const back = referee.attack({ attacker: defender, defender: attacker });
  assert.match(await why(back), /^The target is 13 squares away/);
});

test("wounds typed into PlanarAlly's tracker count", async () => {
  const { board, referee, attacker, pair } = await skirmish();
  board.trackers.get(attacker)![0].value = 1;
  assert.equal((await referee.odds(pair)).target.value, 11 + 2);
});

test("Fortune is spent as the token's tactics say", async () => {
  const { referee, attacker, defender, wounds } = await skirmish();
  await referee.adjust(attacker, { tactics: { fortune: "critical" } });
  await referee.attack({ attacker: defender, defender: attacker }, {}, hit(6));
  assert.deepEqual(wounds(attacker), ["1/4"]);
  assert.equal((await referee.card(attacker))!.fighter.state.fortuneSpent, 1);
});

test("the weapons on offer are those of the sheet or the creature", async () => {
  const { referee, attacker, defender, pair } = await skirmish();
  const offered = async (id: number) => referee.weapons((await referee.card(id))!);
  assert.deepEqual(
    (await offered(attacker)).map(([id]) => id),
    ["dagger", "bow", "unarmed"],
  );
  assert.ok((await referee.creatures()).some(({ name }) => name === "Ogre"));
  await referee.giveCreature(attacker, "ogre");
  assert.deepEqual(
    (await offered(attacker)).map(([id]) => id),
    ["Tree trunk", "Rock", "unarmed"],
  );
  await referee.adjust(attacker, { weapon: "Rock" });
  await referee.giveCreature(defender, "troll");
  assert.match((await referee.attack(pair)).result.summary, /rock/);
});

test("a newer sheet keeps the wounds, a creature starts unhurt, and either can be removed", async () => {
  const { board, referee, attacker, pair, wounds } = await skirmish();
  await referee.adjust(attacker, { state: { wounds: 2 } });
  const tough = { ...ARCHER, traits: [{ id: "tough" }] };
  await referee.giveSheet(attacker, JSON.stringify({ character: tough }));
  assert.deepEqual(wounds(attacker), ["2/5"]);
  await referee.giveCreature(attacker, "goblin");
  assert.deepEqual(wounds(attacker), ["0/2"]);
  await referee.dismiss(attacker);
  assert.deepEqual(wounds(attacker), []);
  assert.match(await why(refereeOf(board).attack(pair)), /has no sheet/);
});

test("what goes wrong is explained, and changes no token", async () => {
  const { board, referee, attacker, defender, pair } = await skirmish();
  const before = structuredClone([board.customData, board.trackers]);
  assert.match(await why(referee.giveSheet(attacker, "<html>")), /not JSON/);
  assert.match(await why(referee.giveSheet(attacker, "{}")), /no character/);
  assert.match(await why(referee.giveSheet(attacker, '{"race": "elph"}')), /elph/);
  assert.match(await why(referee.giveCreature(attacker, "wulf")), /wulf/);
  assert.match(
    await why(referee.adjust(attacker, { state: { fortuneSpent: -1 } })),
    /fortune spent must be/,
  );
  assert.match(await why(refereeOf(board, { apiKey: "wrong" }).attack(pair)), /API key/);
  assert.match(await why(refereeOf(board, { url: "" }).attack(pair)), /Enter Tiercel's address/);
  assert.match(await why(refereeOf(board, { url: "http://[" }).attack(pair)), /did not answer/);
  board.shapes.delete(defender);
  assert.match(await why(referee.attack(pair)), /no longer on the map/);
  assert.deepEqual([board.customData, board.trackers], before);
});

test("a sheet that was edited into nonsense is reported, and can be removed", async () => {
  const { board, referee, attacker, pair } = await skirmish();
  for (const text of ["oops", "null", "{}"]) {
    board.customData.get(attacker)![0].value = text;
    assert.match(await why(referee.attack(pair)), /damaged/);
  }
  await referee.dismiss(attacker);
  assert.equal(await referee.card(attacker), undefined);
});

test("the chat gets text, and a hidden token is a secret", () => {
  const board = new Board();
  const tokens = new Tokens(board.open());
  tokens.announce("![x](y) *hits*");
  assert.deepEqual(board.chat, [String.raw`\!\[x\]\(y\) \*hits\*`]);
  const lurker = board.place("Lurker", 0, 0);
  assert.equal(tokens.isSecret(lurker), false);
  board.properties.get(lurker)!.isInvisible = true;
  assert.equal(tokens.isSecret(lurker), true);
});
