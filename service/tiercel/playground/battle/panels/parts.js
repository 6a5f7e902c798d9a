// Small parts that several panels share.
import { words } from "../../format.js";
import { html } from "../../view.js";
import { initials } from "../marks.js";
import { recordName, records } from "../records.js";
import { desk, setDesk } from "../table.js";
import { lightsOn } from "../tokens.js";
import { viewerName } from "../viewer.js";

const FOOTINGS = { pit: "In a pit", under: "Under water" };

export function Face({ name, side, health }) {
  return html`<span class="face ${side} is-${health}" aria-hidden="true">${initials(name)}</span>`;
}

export function Badges({ health = "unhurt", conditions = [], fled, footing, ...marks }) {
  const badge = (look, text) => html` <span class="badge ${look}">${text}</span>`;
  if (fled) return badge("", "Fled");
  if (health === "dead") return badge(health, "Dead");
  return [
    health !== "unhurt" && badge(health, words(health)),
    ...["hidden", "unaware", "surrendered"].map((mark) => marks[mark] && badge("", words(mark))),
    footing && badge("", FOOTINGS[footing] ?? words(footing)),
    ...conditions.map((id) => badge("", recordName("conditions", id))),
  ];
}

/** The ruleset's creatures as the choices of a Select, the weakest first. */
export const creatureChoices = () =>
  records("creatures")
    .toSorted((a, b) => a.tier - b.tier || a.name.localeCompare(b.name))
    .map(({ id, name, tier }) => [id, `${name}, Tier ${tier}`]);

/** The lights among a sheet's goods, as the choices of a Select. */
export const lightChoices = (sheet) => lightsOn(sheet).map(({ id, name }) => [id, name]);

/** A button that stays within reach of the keyboard while it can do nothing. */
export function Gated({ when, onClick, children, ...rest }) {
  return html`<button aria-disabled=${!when || null} onClick=${when ? onClick : null} ...${rest}>
    ${children}
  </button>`;
}

/** A fighter's row, which selects its token. */
export function Who({ id, children }) {
  const isSelected = desk.selected === id;
  const toggle = () => setDesk({ selected: isSelected ? null : id });
  return html`<button class="who" aria-pressed=${isSelected} onClick=${toggle}>
    ${children}
  </button>`;
}

/** The window is the party's by its name, and so never shows the GM's view on its way there. */
export function PlayersWindow() {
  return html`<a class="hint" href="#battle" target=${viewerName("party")}>Open a window for the players</a>`;
}
