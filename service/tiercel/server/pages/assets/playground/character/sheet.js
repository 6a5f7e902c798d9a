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
