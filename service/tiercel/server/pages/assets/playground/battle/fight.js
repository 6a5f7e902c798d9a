// The steps of a fight. `table.fight` is {step, log}: the last answer, and each step's events.
import { change } from "../store.js";
import { startPlayback } from "./playback.js";
import { desk, habits, need, SIDES, table, work } from "./table.js";
import { joined, roomNear, sizeOf } from "./tokens.js";

const EVERY_STEP = { odds: true, lighting: true };

export function entrant({ id, side, character, state, position, light }) {
  return { id, side, character, state, position, light, tactics: { fortune: "ask" } };
}

function eventsByViewer({ events, playerViews = [] }) {
  return { gm: events, ...Object.fromEntries(playerViews.map((each) => [each.side, each.events])) };
}

/** Takes a step, and then declines the questions that the visitor asked not to hear. */
async function played(operation, input, log) {
  const playerViews = SIDES.map(([side]) => side);
  const step = await need(operation, { ...input, ...EVERY_STEP, playerViews });
  const fight = { step, log: [...log, eventsByViewer(step.data)] };
  const { pending } = step.data;
  const isSkipped = pending?.kind === "fortune" && !pending.attack && !habits().asksOnMoves;
  return isSkipped ? next(fight, { action: { type: "pass" } }) : fight;
}

function next({ step, log }, input) {
  const { encounter, dice } = step.data;
  return played("advanceEncounter", { encounter, ...input, dice: { seed: dice.nextSeed } }, log);
}

export function startFight() {
  step("start", async () => {
    const input = {
      battleMap: table.map.battleMap,
      fighters: table.tokens.map(entrant),
      auto: habits().auto,
      dice: { seed: habits().seed },
    };
    return { fight: await played("startEncounter", input, []) };
  });
}

/** An answer that was given while another was on its way would answer the wrong question. */
function step(place, job) {
  if (desk.isStepping) return;
  desk.isStepping = true;
  work(place, () => job().finally(() => (desk.isStepping = false)), startPlayback);
}

export function act(action, place = "turn") {
  step(place, async () => ({ fight: await next(table.fight, { action }) }));
}

/** Who the service plays, from now on. */
export function setAuto(auto) {
  change(() => (habits().auto = auto));
  if (!table.fight?.step.data.pending) return;
  step("gm", async () => ({ fight: await next(table.fight, { auto }) }));
}

/** A reinforcement enters at the free cell nearest to `cell`. */
export function join(newcomer, cell) {
  step("board", async () => {
    const tokens = joined(table.tokens, newcomer);
    const standing = table.fight.step.data.view.fighters.filter((each) => each.health !== "dead");
    const position = await roomNear(cell, sizeOf(newcomer), standing);
    const action = { type: "join", join: entrant({ ...tokens.at(-1), position }) };
    return { tokens, fight: await next(table.fight, { action }) };
  });
}
