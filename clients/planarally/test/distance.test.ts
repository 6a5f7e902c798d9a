import assert from "node:assert/strict";
import { test } from "node:test";

import { cellsBetween } from "../src/distance.js";

const at = (x: number, y: number, size = 1) => ({ center: { x, y }, size: { x: size, y: size } });

test("on squares a diagonal is one step, from the nearest cells", () => {
  assert.equal(cellsBetween(at(25, 25), at(75, 75), "SQUARE"), 1);
  assert.equal(cellsBetween(at(25, 25), at(-175, 125), "SQUARE"), 4);
  // It fills the columns 1 and 2.
  assert.equal(cellsBetween(at(25, 25), at(100, 50, 2), "SQUARE"), 1);
  assert.equal(cellsBetween(at(100, 50, 2), at(325, 75, 3), "SQUARE"), 3);
  assert.equal(cellsBetween(at(75, 25), at(100, 50, 2), "SQUARE"), 0);
});

test("a token off the grid counts from the nearest whole step", () => {
  assert.equal(cellsBetween(at(25, 25), at(95, 30), "SQUARE"), 1);
  assert.equal(cellsBetween(at(25, 25), at(105, 30), "SQUARE"), 2);
});

test("on hexes it is the number of steps, whichever way they point", () => {
  for (let q = -4; q <= 4; q++) {
    for (let r = -4; r <= 4; r++) {
      const steps = (Math.abs(q) + Math.abs(r) + Math.abs(q + r)) / 2;
      const [along, across] = [50 * (q + r / 2), 25 * Math.sqrt(3) * r];
      assert.equal(cellsBetween(at(0, 0), at(along, across), "POINTY_HEX"), steps);
      assert.equal(cellsBetween(at(0, 0), at(across, along), "FLAT_HEX"), steps);
    }
  }
  assert.equal(cellsBetween(at(0, 0), at(100, 0, 3), "POINTY_HEX"), 1);
});
