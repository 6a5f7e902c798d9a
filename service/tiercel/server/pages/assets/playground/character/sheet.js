// Edits to the builder's sheet. Whether they are legal is for the service to say.
import { change } from "../store.js";

/** Adds to one of the sheet's lists, unless a second click on the same button just did. */
export function add(list, entry) {
  change(({ character }) => {
    const entries = (character[list] ??= []);
    if (JSON.stringify(entries.at(-1)) !== JSON.stringify(entry)) entries.push(entry);
  });
}

export function removeAt(entries, index) {
  change(() => entries.splice(index, 1));
}

/** Puts another sheet in the builder, and keeps the old one for `undo`. */
export function replace(character) {
  change((state) => Object.assign(state, { character, replaced: state.character }));
}

export function undo() {
  change((state) => Object.assign(state, { character: state.replaced, replaced: null }));
}
