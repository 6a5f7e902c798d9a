// The tie between a token and the saved character that it came from. A token's `source` is
// {id, text}: that character, and its sheet as it was when the table last read or wrote it.
import { addCharacter, saveCharacter, savedCharacters } from "../roster.js";

const sheetOf = (id) => savedCharacters().find((each) => each.id === id)?.sheet;

export const sourceOf = (id) => ({ id, text: JSON.stringify(sheetOf(id)) });

/** The saved `sheet`, if there is one, and whether it `isChanged` by anyone but the table. */
export function savedVersion({ source }) {
  const sheet = sheetOf(source?.id);
  return { sheet, isChanged: Boolean(sheet) && JSON.stringify(sheet) !== source.text };
}

/** Gives the new `source`. Work done in the Character tab meanwhile is never written over. */
export function writeBack(token) {
  const { sheet, isChanged } = savedVersion(token);
  if (!sheet || isChanged) return sourceOf(addCharacter(token.character));
  saveCharacter(token.source.id, token.character);
  return sourceOf(token.source.id);
}
