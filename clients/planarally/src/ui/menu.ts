// A token's context menu: pick an attacker, and then its target.
import type { MenuEntry, ShapeId } from "../planarally.js";
import type { Table } from "./table.js";

export function menuFor({ game, referee, aim }: Table, id: ShapeId): MenuEntry[] {
  const pick = (title: string, attacker: ShapeId, defender?: ShapeId) => ({
    title,
    action() {
      Object.assign(aim, { attacker, defender });
      return true;
    },
  });
  const { attacker } = aim;
  const choose = pick("Choose as attacker", id);
  if (attacker === undefined || attacker === id || !game.getShape(attacker)) return [choose];
  const name = referee.tokens.name(attacker) ?? "the chosen token";
  return [pick(`Attack with ${name}`, attacker, id), choose];
}
