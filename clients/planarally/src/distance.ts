// How far apart two tokens stand on PlanarAlly's grid.
import type { GridType, Point } from "./planarally.js";

/** The distance between the centers of neighbouring cells, on every kind of grid. */
const CELL = 50;

export interface Footprint {
  center: Point;
  /** In cells. */
  size: Point;
}

/** Steps from the nearest cell of one to the nearest of the other. Neighbours are 1 apart. */
export function cellsBetween(a: Footprint, b: Footprint, grid: GridType): number {
  const apart = (axis: keyof Point) => Math.abs(a.center[axis] - b.center[axis]) / CELL;
  if (grid === "SQUARE") {
    const gap = (axis: keyof Point) => apart(axis) - (a.size[axis] + b.size[axis]) / 2 + 1;
    return Math.max(0, Math.round(Math.max(gap("x"), gap("y"))));
  }
  const [along, across] =
    grid === "POINTY_HEX" ? [apart("x"), apart("y")] : [apart("y"), apart("x")];
  const rows = across / (Math.sqrt(3) / 2);
  const steps = rows + Math.max(0, along - rows / 2);
  const width = ({ size }: Footprint) => Math.max(size.x, size.y);
  return Math.max(0, Math.round(steps - (width(a) + width(b)) / 2 + 1));
}
