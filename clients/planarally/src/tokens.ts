// Fighters as PlanarAlly keeps them: in a token's custom data, with the wounds in a tracker.
// A mod's data block would not do: a token loses it when copied, or deleted and brought back.
import type { Schemas } from "tiercel-client";

import { cellsBetween } from "./distance.js";
import type { Game, ShapeId } from "./planarally.js";

export interface Fighter {
  character: Schemas["SheetInput"];
  state: Schemas["FighterStateInput"];
  weapon?: string;
  tactics?: Schemas["TacticsInput"];
}

/** What the service says of a fighter's wounds. */
export interface Condition {
  isDead: boolean;
  deadAt: number;
}

/** Something that the GM can put right, in words for the GM. */
export class Mistake extends Error {}

const ENTRY = { source: "tiercel", prefix: "/", name: "Tiercel" };
const TRACKER = "Wound points";
const UNNAMED = "Unknown Shape";
const EVERYWHERE = { ui: true, server: true };
const LONGEST_NAME = 100;

// `crypto.randomUUID` is missing from a page that is served over plain HTTP.
const freshId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export class Tokens {
  constructor(private readonly game: Game) {}

  /** The token's own name, if the GM gave it one. */
  name(id: ShapeId): string | undefined {
    const name = this.#properties(id)?.name.trim().slice(0, LONGEST_NAME);
    return name && name !== UNNAMED ? name : undefined;
  }

  /** Whether the chat would give away something that the players cannot see. */
  isSecret(id: ShapeId): boolean {
    const { isInvisible, nameVisible } = this.#properties(id) ?? {};
    return isInvisible || !nameVisible || this.game.getShape(id)?.layerName === "dm";
  }

  distance(from: ShapeId, to: ShapeId): number {
    const grid = this.game.systemsState.locationSettings.reactive.gridType.value;
    const footprint = (id: ShapeId) => {
      const shape = this.game.getShape(id) ?? gone();
      return { center: shape.center, size: shape.getSize(grid) };
    };
    return cellsBetween(footprint(from), footprint(to), grid);
  }

  /** The tracker has the last word on wounds, since the GM can edit it in PlanarAlly itself. */
  wounds(id: ShapeId): number | undefined {
    return this.#tracker(id)?.value;
  }

  read(id: ShapeId): Fighter | undefined {
    const entry = this.#entry(id);
    if (!entry) return undefined;
    const fighter = fighterIn(entry.value);
    const wounds = this.wounds(id) ?? fighter.state.wounds;
    return { ...fighter, state: { ...fighter.state, wounds } };
  }

  write(id: ShapeId, fighter: Fighter, { isDead, deadAt }: Condition): void {
    this.#keep(id, JSON.stringify(fighter));
    const { trackers, properties } = this.game.systems;
    const tracker = this.#tracker(id);
    const wounds = { value: fighter.state.wounds ?? 0, maxvalue: deadAt };
    if (tracker) trackers.update(id, tracker.uuid, wounds, EVERYWHERE);
    else {
      const look = { visible: false, draw: true, primaryColor: "#b5452f", secondaryColor: "#ddd" };
      trackers.add(id, { uuid: freshId(), name: TRACKER, ...wounds, ...look }, EVERYWHERE);
    }
    // A token that the GM marked as defeated for some other reason stays so.
    const wasDead = tracker !== undefined && tracker.value >= tracker.maxvalue;
    if (isDead || wasDead) properties.setIsDefeated(id, isDead, EVERYWHERE);
  }

  clear(id: ShapeId): void {
    const entry = this.#entry(id);
    if (entry) this.game.systems.customData.removeElement(id, entry.id, true);
    const tracker = this.#tracker(id);
    if (tracker) this.game.systems.trackers.remove(id, tracker.uuid, EVERYWHERE);
  }

  /** The chat reads Markdown, and a name must stay text. */
  announce(text: string): void {
    const escaped = text.replace(/[!-/:-@[-`{-~]/g, "\\$&");
    this.game.systems.chat.addMessage(freshId(), "Tiercel", [escaped], true);
  }

  #properties(id: ShapeId) {
    return this.game.systemsState.properties.readonly.data.get(id);
  }

  #tracker(id: ShapeId) {
    const tracker = this.game.systems.trackers
      .getAll(id, false)
      .find(({ name }) => name === TRACKER);
    return tracker && { ...tracker };
  }

  #entry(id: ShapeId) {
    if (!this.game.getShape(id)) gone();
    const entries = this.game.systems.customData.export(id);
    return entries.find(({ source }) => source === ENTRY.source);
  }

  #keep(id: ShapeId, value: string): void {
    const { customData } = this.game.systems;
    const entry = this.#entry(id);
    if (entry) return customData.updateValue(id, entry.id, value, true);
    const shapeId = this.game.getGlobalId(id) ?? gone();
    const description = "Change this in the Tiercel tab.";
    customData.addElement(
      { ...ENTRY, shapeId, kind: "text", value, reference: null, description },
      true,
    );
  }
}

/** The Custom Data tab lets a token's owners edit the text. */
function fighterIn(text: string): Fighter {
  try {
    const { character, state, weapon, tactics } = JSON.parse(text);
    if (character && state) return { character, state, weapon, tactics };
  } catch {}
  throw new Mistake(
    "The token's sheet was damaged under Custom Data. Remove it, and give it again.",
  );
}

function gone(): never {
  throw new Mistake("That token is no longer on the map.");
}
