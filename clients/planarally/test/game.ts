// PlanarAlly's side of the mod API, in memory.
import type { CustomText, Game, Properties, Shape, ShapeId, Tracker } from "../src/planarally.js";

export class Board {
  readonly chat: string[] = [];
  readonly shapes = new Map<ShapeId, Shape>();
  readonly properties = new Map<ShapeId, Properties>();
  readonly trackers = new Map<ShapeId, Tracker[]>();
  readonly customData = new Map<ShapeId, (CustomText & { id: number })[]>();

  /** Puts down a token with its top left corner in a cell. */
  place(name: string, x: number, y: number, size = 1): ShapeId {
    const id = this.properties.size;
    this.properties.set(id, { name, nameVisible: true, isInvisible: false, isDefeated: false });
    this.trackers.set(id, []);
    this.customData.set(id, []);
    this.move(id, x, y, size);
    return id;
  }

  move(id: ShapeId, x: number, y: number, size = 1): void {
    const center = { x: (x + size / 2) * 50, y: (y + size / 2) * 50 };
    this.shapes.set(id, { center, getSize: () => ({ x: size, y: size }) });
  }

  /** The game as a newly loaded page has it. */
  open(): Game {
    const trackers = (id: ShapeId) => this.trackers.get(id)!;
    const find = (id: ShapeId, uuid: string) => trackers(id).find((each) => each.uuid === uuid)!;
    const entries = (id: ShapeId) => this.customData.get(id)!;
    return {
      getShape: (id) => this.shapes.get(id),
      getGlobalId: (id) => (this.shapes.has(id) ? String(id) : undefined),
      systems: {
        chat: { addMessage: (_id, _author, markdown) => this.chat.push(markdown.join("")) },
        customData: {
          export: entries,
          addElement: (entry) => entries(Number(entry.shapeId)).push({ ...entry, id: 7 }),
          updateValue: (id, at, value) =>
            (entries(id).find((each) => each.id === at)!.value = value),
          removeElement: (id, at) =>
            this.customData.set(
              id,
              entries(id).filter((each) => each.id !== at),
            ),
        },
        properties: { setIsDefeated: (id, value) => (this.properties.get(id)!.isDefeated = value) },
        trackers: {
          getAll: trackers,
          add: (id, tracker) => trackers(id).push(tracker),
          update: (id, uuid, change) => Object.assign(find(id, uuid), change),
          remove: (id, uuid) => trackers(id).splice(trackers(id).indexOf(find(id, uuid)), 1),
        },
      },
      systemsState: {
        game: { reactive: { isDm: true, boardInitialized: true } },
        locationSettings: { reactive: { gridType: { value: "SQUARE" } } },
        properties: { readonly: { data: this.properties } },
        selected: { reactive: { focus: undefined, selected: new Set() } },
      },
      ui: { shape: { registerContextMenuEntry() {}, registerTab() {} } },
    };
  }
}
