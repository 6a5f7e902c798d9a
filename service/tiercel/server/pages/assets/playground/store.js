// Everything that the visitor has entered, kept in localStorage so that a reload loses nothing.
import { firstVisit } from "./first-visit.js";

const KEY = "tiercel.playground.1";

export const state = { ...firstVisit(), ...stored() };
export let isSaved = true;

let draw = () => {};

function stored() {
  try {
    return JSON.parse(localStorage.getItem(KEY));
  } catch {
    return null;
  }
}

/** Makes a change to the state, saves it and redraws. */
export function change(edit) {
  edit(state);
  try {
    localStorage.setItem(KEY, JSON.stringify(state));
    isSaved = true;
  } catch {
    isSaved = false;
  }
  redraw();
}

/** The props that tie a field to `owner[key]`. An emptied field leaves the key out. */
export function bind(owner, key) {
  const set = (value) =>
    change(() => {
      if (value === undefined || value === "") delete owner[key];
      else owner[key] = value;
    });
  return { value: owner[key], set };
}

export function startAfresh() {
  change(() => Object.assign(state, firstVisit()));
}

export function redraw() {
  draw();
}

export function drawWith(drawing) {
  draw = drawing;
  draw();
}

// Without this, a second tab would write its older copy over the first one's work.
addEventListener("storage", ({ key }) => {
  if (key !== KEY) return;
  Object.assign(state, stored());
  redraw();
});
