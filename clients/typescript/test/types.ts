// Compiled and never run: each line under @ts-expect-error must fail to compile.
import { Tiercel, TiercelError, type Schemas } from "tiercel-client";

const tiercel = new Tiercel("");

const price: number = (await tiercel.item({ id: "longsword" })).price.totalCopper;
const names: string[] = (await tiercel.races()).results.map((race) => race.name);
const pointers = (error: TiercelError): string[] => error.errors.map((fault) => fault.pointer);

// What a result hands back is accepted as input.
const { character } = await tiercel.generateCharacter({});
const sheet: Schemas["SheetInput"] = character;
const { defender } = await tiercel.resolveAttack({
  attacker: { character },
  defender: { character },
});
await tiercel.diceMovement({ character, state: defender.state });
const step = await tiercel.startEncounter({ fighters: [{ id: "a", side: "a", character }] });
await tiercel.advanceEncounter({ encounter: step.encounter, action: step.pending!.actions[0] });

// Each result of a batch has the type of its own entry.
const { results } = await tiercel.batch({
  requests: [
    { operation: "fall", input: { tiles: 4 } },
    { operation: "diceMovement", input: { character, gait: "run" } },
    { operation: "generateCharacter" },
  ],
});
const [fall, , made] = results;
const harm: number | string = fall.status === 200 ? fall.body.damage : fall.body.errors[0].pointer;
if (made.status === 200) await tiercel.validateCharacter({ character: made.body.character });
const falls = await tiercel.batch({
  requests: [1, 2].map((tiles) => ({ operation: "fall" as const, input: { tiles } })),
});
const harms: number[] = falls.results.map((each) => (each.status === 200 ? each.body.damage : 0));

// A batch that is put together as the program runs is not checked.
declare const stored: Schemas["BatchInput"];
const loose: Schemas["BatchResult"] = await tiercel.batch(stored);
const unread: unknown = fall.body.errors;

// @ts-expect-error No such calculation.
await tiercel.batch({ requests: [{ operation: "fal" }] });
// @ts-expect-error An entry's input is its calculation's.
await tiercel.batch({ requests: [{ operation: "fall", input: { tiles: 4, agilty: 2 } }] });
// @ts-expect-error An entry may have failed.
const sure: number = fall.body.damage;
// @ts-expect-error There were three entries.
results[3];

// @ts-expect-error An id is required.
await tiercel.item({});
// @ts-expect-error So is a search's text.
await tiercel.search();
// @ts-expect-error No such filter.
await tiercel.races({ colour: "red" });
// @ts-expect-error No such field.
await tiercel.fall({ tiles: 4, agilty: 2 });
// @ts-expect-error No such gait.
await tiercel.diceMovement({ character, gait: "gallop" });
// @ts-expect-error Damage is a number.
const damage: string = (await tiercel.fall({ tiles: 4 })).damage;
