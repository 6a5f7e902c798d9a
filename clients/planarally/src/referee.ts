// What a GM does with tokens. Every judgement is the service's.
import { ConnectionError, type Schemas, Tiercel, TiercelError } from "tiercel-client";

import type { ShapeId } from "./planarally.js";
import type { Settings } from "./settings.js";
import { type Fighter, Mistake, type Tokens } from "./tokens.js";

export type Circumstances = Omit<Schemas["AttackOptionsInput"], "distance">;

export interface Pair {
  attacker: ShapeId;
  defender: ShapeId;
}

export interface Card {
  name: string;
  fighter: Fighter;
  health: Schemas["RestResult"]["health"];
  verdict: Schemas["ValidationResult"];
}

export interface Blow {
  result: Schemas["AttackResult"];
  distance: number;
  /** Each token's state before it, to take it back. */
  before: [ShapeId, Fighter["state"]][];
}

const PATIENCE_MS = 15_000;
const soon = () => ({ signal: AbortSignal.timeout(PATIENCE_MS) });

export class Referee {
  #last: Promise<unknown> = Promise.resolve();

  constructor(
    readonly tokens: Tokens,
    private readonly settings: Settings,
  ) {}

  get #service(): Tiercel {
    const { url, apiKey } = this.settings;
    // Anything else would count as a path on PlanarAlly's server, which would get the key.
    if (/^https?:\/\/./i.test(url)) return new Tiercel(url, { apiKey });
    throw new Mistake("Enter Tiercel's address under Service, starting with http:// or https://.");
  }

  get #rules() {
    return { ruleset: this.settings.ruleset };
  }

  async creatures(): Promise<Schemas["Creature"][]> {
    return (await this.#service.creatures(this.#rules, soon())).results;
  }

  /** The fighter on a token as the service sees it, if there is one. */
  async card(id: ShapeId): Promise<Card | undefined> {
    const fighter = this.tokens.read(id);
    return fighter && this.#judge(id, fighter);
  }

  /** What the fighter could attack with, as [`weapon`, name]. */
  async weapons({ fighter, verdict }: Card): Promise<[string, string][]> {
    const { creature } = fighter.character;
    const [items, record] = await Promise.all([
      this.#service.items({ ...this.#rules, kind: "weapon" }, soon()),
      creature ? this.#service.creature({ ...this.#rules, id: creature }, soon()) : undefined,
    ]);
    const { lines, creatureGear = [] } = verdict.derived.equipment;
    const held = [...lines, ...creatureGear].filter(
      (line) => line.carry !== "stowed" && items.results.some(({ id }) => id === line.item),
    );
    const natural = record?.attacks ?? [];
    return [
      ...new Map([
        ...held.map(({ ref, item, name }) => [ref ?? item ?? name, name] as const),
        ...natural.map(({ name }) => [name, name] as const),
        ["unarmed", "Unarmed"],
      ]),
    ];
  }

  /** A new creature is unhurt. */
  giveCreature(id: ShapeId, creature: string): Promise<void> {
    return this.#inTurn(() => this.#save(id, { character: { creature }, state: {} }));
  }

  /** `text` is a sheet, or a request or result that holds one. The token keeps its wounds. */
  giveSheet(id: ShapeId, text: string): Promise<void> {
    return this.#inTurn(async () => {
      const { state = {}, tactics } = this.tokens.read(id) ?? {};
      await this.#save(id, { character: sheetIn(text), state, tactics });
    });
  }

  /** Sets a token's weapon or tactics, or some fields of its state. */
  adjust(id: ShapeId, change: Partial<Omit<Fighter, "character">>): Promise<void> {
    return this.#inTurn(async () => {
      const fighter = this.#fighter(id);
      await this.#save(id, { ...fighter, ...change, state: { ...fighter.state, ...change.state } });
    });
  }

  restANight(id: ShapeId): Promise<void> {
    return this.#inTurn(async () => {
      const fighter = this.#fighter(id);
      const { character, state } = fighter;
      const rested = await this.#service.rest({ ...this.#rules, character, state }, soon());
      await this.#save(id, { ...fighter, state: rested.state });
    });
  }

  dismiss(id: ShapeId): Promise<void> {
    return this.#inTurn(async () => this.tokens.clear(id));
  }

  async odds(pair: Pair, circumstances: Circumstances = {}): Promise<Schemas["OddsResult"]> {
    return this.#service.attackOdds(this.#request(pair, circumstances), soon());
  }

  /** Rolls one attack from where the tokens stand now, and writes what it did on both. */
  attack(
    pair: Pair,
    circumstances: Circumstances = {},
    dice?: Schemas["DiceSourceInput"],
  ): Promise<Blow> {
    return this.#inTurn(async () => {
      const request = this.#request(pair, circumstances);
      const result = await this.#service.resolveAttack({ ...request, dice }, soon());
      const sides = ["attacker", "defender"] as const;
      await this.#setStates(sides.map((side) => [pair[side], result[side].state]));
      const before: Blow["before"] = sides.map((side) => [pair[side], request[side].state]);
      return { result, distance: request.options.distance, before };
    });
  }

  takeBack({ before }: Blow): Promise<void> {
    return this.#inTurn(() => this.#setStates(before));
  }

  /** One change at a time, so that a second blow starts from the wounds of the first. */
  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#last.then(work, work);
    this.#last = done;
    return done;
  }

  #fighter(id: ShapeId): Fighter {
    const fighter = this.tokens.read(id);
    if (fighter) return fighter;
    const name = this.tokens.name(id) ?? "A token";
    throw new Mistake(`${name} has no sheet. Give it one in the Tiercel tab of its properties.`);
  }

  #request(pair: Pair, circumstances: Circumstances) {
    const named = (id: ShapeId) => {
      const fighter = this.#fighter(id);
      const name = this.tokens.name(id) ?? fighter.character.name;
      return { ...fighter, character: { ...fighter.character, name } };
    };
    const [attacker, defender] = [named(pair.attacker), named(pair.defender)];
    const distance = this.tokens.distance(pair.attacker, pair.defender);
    return { ...this.#rules, attacker, defender, options: { ...circumstances, distance } };
  }

  /** A rest of no time changes nothing. It refuses a bad sheet or state, and names the health. */
  async #judge(id: ShapeId, fighter: Fighter): Promise<Card> {
    const { character, state } = fighter;
    const [{ health }, verdict] = await Promise.all([
      this.#service.rest({ ...this.#rules, character, state, hours: 0 }, soon()),
      this.#service.validateCharacter({ ...this.#rules, character }, soon()),
    ]);
    const name = this.tokens.name(id) ?? character.name ?? character.creature ?? "Token";
    return { name, fighter, health, verdict };
  }

  async #save(id: ShapeId, fighter: Fighter): Promise<void> {
    this.#write(id, await this.#judge(id, fighter));
  }

  #write(id: ShapeId, { fighter, health, verdict }: Card): void {
    const { deadAt } = verdict.derived;
    this.tokens.write(id, fighter, { isDead: health === "dead", deadAt });
  }

  /** All are judged before any is written, so that a failure leaves no half of a blow. */
  async #setStates(states: Blow["before"]): Promise<void> {
    const cards = await Promise.all(
      states.map(([id, state]) => this.#judge(id, { ...this.#fighter(id), state })),
    );
    states.forEach(([id], index) => this.#write(id, cards[index]));
  }
}

function sheetIn(text: string): Schemas["SheetInput"] {
  let parsed;
  try {
    parsed = JSON.parse(text);
  } catch {
    throw new Mistake("That file is not JSON. Export a sheet from Tiercel's playground.");
  }
  const sheet = parsed?.character ?? parsed;
  if (!Object.keys(sheet ?? {}).length) throw new Mistake("There is no character in that file.");
  return sheet;
}

/** "Must be at least 0." leaves it to the pointer to say what. */
function worded({ detail, pointer }: TiercelError["errors"][number]): string {
  const field = pointer?.match(/[a-z]\w*/gi)?.at(-1);
  if (!field || !detail.startsWith("Must ")) return detail;
  return `The ${field.replace(/[A-Z]/g, " $&").toLowerCase()} m${detail.slice(1)}`;
}

/** Why something failed, for the GM. */
export function explain(failure: unknown): string {
  if (failure instanceof Mistake) return failure.message;
  if (failure instanceof TiercelError) {
    if (failure.status === 401) return "Tiercel needs a valid API key. Enter it under Service.";
    return failure.errors.slice(0, 3).map(worded).join(" ") || failure.message;
  }
  if (failure instanceof ConnectionError || (failure as Error).name === "TimeoutError") {
    return "Tiercel did not answer. Check that it is running, and its address under Service.";
  }
  console.error(failure);
  return String(failure);
}
