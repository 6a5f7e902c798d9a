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
