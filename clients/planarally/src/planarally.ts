// The part of PlanarAlly's mod API that this mod uses.
import type { Component } from "vue";

/** A shape's id in this browser, until the location changes. */
export type ShapeId = number;
export type GridType = "SQUARE" | "POINTY_HEX" | "FLAT_HEX";

export interface Point {
  x: number;
  y: number;
}

export interface Shape {
  center: Point;
  layerName?: string;
  /** In cells. */
  getSize(grid: GridType): Point;
}

export interface Tracker {
  uuid: string;
  name: string;
  value: number;
  maxvalue: number;
  visible: boolean;
  draw: boolean;
  primaryColor: string;
  secondaryColor: string;
}

export interface Properties {
  name: string;
  nameVisible: boolean;
  isInvisible: boolean;
  isDefeated: boolean;
}

/** An entry in a shape's Custom Data tab. */
export interface CustomText {
  shapeId: string;
  source: string;
  prefix: string;
  name: string;
  kind: "text";
  value: string;
  reference: null;
  description: string;
}

export type MenuEntry =
  { title: string; action(): boolean } | { title: string; subitems: MenuEntry[] };

interface Sync {
  ui: boolean;
  server: boolean;
}

export interface Game {
  getShape(id: ShapeId): Shape | undefined;
  getGlobalId(id: ShapeId): string | undefined;
  systems: {
    chat: { addMessage(id: string, author: string, markdown: string[], sync: boolean): void };
    customData: {
      export(id: ShapeId): (CustomText & { id: number })[];
      addElement(entry: CustomText, sync: boolean): void;
      updateValue(id: ShapeId, entry: number, value: string, sync: boolean): void;
      removeElement(id: ShapeId, entry: number, sync: boolean): void;
    };
    properties: { setIsDefeated(id: ShapeId, isDefeated: boolean, to: Sync): void };
    trackers: {
      getAll(id: ShapeId, withParent: boolean): Tracker[];
      add(id: ShapeId, tracker: Tracker, to: Sync): void;
      update(id: ShapeId, uuid: string, change: Partial<Tracker>, to: Sync): void;
      remove(id: ShapeId, uuid: string, to: Sync): void;
    };
  };
  systemsState: {
    game: { reactive: { isDm: boolean; boardInitialized: boolean } };
    locationSettings: { reactive: { gridType: { value: GridType } } };
    properties: { readonly: { data: Map<ShapeId, Properties> } };
    selected: { reactive: { focus: ShapeId | undefined; selected: Set<ShapeId> } };
  };
  ui: {
    shape: {
      registerContextMenuEntry(entries: (id: ShapeId) => MenuEntry[]): void;
      registerTab(
        tab: { id: string; label: string; component: Component },
        isShown: () => boolean,
      ): void;
    };
  };
}
