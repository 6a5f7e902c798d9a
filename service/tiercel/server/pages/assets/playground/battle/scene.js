// All that the board and the panels draw, for this window's viewer.
import { ask } from "../api.js";
import { cellsUnder, isSameCell } from "./cells.js";
import { inOwnManner, isInOwnManner } from "./offers.js";
import { desk, table } from "./table.js";
import { chosenViewer, GM, viewOf } from "./viewer.js";

export function currentScene() {
  const { fight, map, ruleset } = table;
  const viewer = fight ? chosenViewer() : GM;
  const view = viewOf(table, viewer);
  const scene = { ...view, viewer, isGm: viewer === GM };
  if (!fight) {
    const { data, busy } = ask("mapLighting", { ruleset, battleMap: map.battleMap });
    return { ...scene, lighting: data?.lighting, isLighting: busy };
  }
  if (desk.playback) {
    const { fighters, event, told } = desk.playback;
    return {
      ...scene,
      fighters,
      event,
      deciding: event.fighter,
      events: view.events.slice(0, told),
    };
  }
  return { ...scene, pending: questionFor(scene, fight.step.data) };
}

/** A question is worded for the GM. A side gets only its own, less all that it cannot see. */
function questionFor(scene, { pending, view }) {
  const isKnown = (id) => fighterIn(scene, id);
  const isOurs = (id) => scene.isGm || fighterIn(scene, id)?.side === scene.viewer;
  if (!pending || !isOurs(pending.fighter)) return undefined;
  const isInView = ({ action: { fighter = pending.fighter, after = fighter, to }, targets }) =>
    isOurs(fighter) &&
    [...targets, after].every(isKnown) &&
    !(to && scene.lighting[to.y][to.x] === "?");
  const offers = pending.actions.map((action, index) => ({
    action,
    isSuggested: index === 0,
    targets: action.targets ?? (action.target ? [action.target] : []),
    odds: (pending.odds ?? []).filter((each) => each.action === index && isKnown(each.target)),
  }));
  const isAltered = isInOwnManner(fighterIn(scene, pending.fighter));
  const isAsked = ({ action }) => (action.fighter ?? pending.fighter) === pending.fighter;
  const asWished = (offer) => (isAltered && isAsked(offer) ? inOwnManner(offer) : offer);
  const masked = (text) => withoutNames(text, view.fighters, isKnown);
  const asSeen = (cell) => ({ ...cell, provokes: cell.provokes.filter(isKnown) });
  return {
    ...pending,
    summary: masked(pending.summary),
    attack: pending.attack && { ...pending.attack, summary: masked(pending.attack.summary) },
    offers: offers.filter(isInView).map(asWished),
    cells: pending.cells?.map(asSeen),
    passing: pending.passing?.map(asSeen),
  };
}

/** The longest names go first, so that "Goblin 1" is not found inside "Goblin 12". */
function withoutNames(text, fighters, isKnown) {
  const split = (part, [fighter, ...others]) => {
    if (!fighter) return part;
    const pieces = part.split(fighter.name).map((piece) => split(piece, others));
    return pieces.join(isKnown(fighter.id) ? fighter.name : "someone unseen");
  };
  const longestFirst = fighters.toSorted((a, b) => b.name.length - a.name.length);
  return split(text, longestFirst).replace(/^someone unseen/, "Someone unseen");
}

export const fighterIn = (scene, id) => scene.fighters.find((each) => each.id === id);

/** The living come before the dead that they stand over. */
export function fighterAt(scene, cell) {
  const there = scene.fighters.filter((each) =>
    cellsUnder(each).some((at) => isSameCell(at, cell)),
  );
  return there.find((each) => each.health !== "dead") ?? there[0];
}
