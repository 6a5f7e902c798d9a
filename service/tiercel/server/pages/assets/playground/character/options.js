// What the sheet may take next, and why not.
import { find, nameOf, pairs, table } from "../book.js";
import { count, words } from "../format.js";
import { bind, state } from "../store.js";
import { Adder, Check, Select, Text } from "../ui/fields.js";
import { Panel } from "../ui/panel.js";
import { Ruling } from "../ui/rulings.js";
import { html } from "../view.js";
import { spellLevel, traitName } from "./picks.js";
import { add } from "./sheet.js";

export function Options({ answer, points }) {
  const { browsing } = state;
  const categories = [...new Set(table("traits").map((trait) => trait.category))];
  const shelves = [
    ...categories.map((category) => [category, `${words(category)} traits`]),
    ...["careers", "spells", "flaws"],
  ];
  const left = points && html`<span class="hint">${count(points.remaining, "point")} left</span>`;
  return html`<${Panel} title="Options" aside=${left} answer=${answer} show=${Shelf}>
    <div class="fields">
      <${Select} label="Kind" choices=${shelves} ...${bind(browsing, "shelf")} />
      <${Text} label="Find a trait or career" type="search" ...${bind(browsing, "text")} />
      <${Check} label="Hide blocked" ...${bind(browsing, "hidesBlocked")} />
    </div>
  <//>`;
}

function Shelf({ options, spells }) {
  const { shelf, text, hidesBlocked } = state.browsing;
  const isShown = (option) => !(hidesBlocked && option.status === "blocked");
  if (!text && shelf === "spells") {
    return html`<ul class="rows">${spells.filter(isShown).map(Spell)}</ul>`;
  }
  if (!text && shelf === "flaws") {
    const take = (id) => add("flaws", { id });
    return html`<${Adder} label="Flaw" choices=${pairs(table("flaws"))} add=${take} />`;
  }
  const matches = options.filter(isShown).filter(({ kind, id }) => {
    const { name, aliases, category = "careers" } = find(`${kind}s`, id);
    const isNamed = (each) => each.toLowerCase().includes(text.trim().toLowerCase());
    return text ? [name, ...aliases].some(isNamed) : category === shelf;
  });
  if (!matches.length) return html`<p class="empty">Nothing on offer matches.</p>`;
  return html`<ul class="rows scrolls">${matches.map(Option)}</ul>`;
}

function Option(option) {
  const { kind, id, rank, choice, cost, status } = option;
  const isTrait = kind === "trait";
  const name = isTrait ? traitName(id, choice, rank) : nameOf("careers", id);
  const take = () => add(`${kind}s`, { id, rank: rank > 1 ? rank : undefined, choice });
  const isBlocked = status === "blocked";
  return html`<li key="${kind} ${id} ${choice}" class=${status}>
    <div class="grow">
      <b>${name}</b> <${Status} status=${status} />
      <small>${find(`${kind}s`, id).description}</small>
      <${Reasons} reasons=${option.reasons} />
    </div>
    <span class="hint">${count(cost, "point")}</span>
    <button aria-label="Take ${name}" aria-disabled=${isBlocked} onClick=${isBlocked ? null : take}>
      Take
    </button>
  </li>`;
}

function Spell({ level, cost, status, reasons }) {
  const label = `${spellLevel(level)} spell, ${count(cost, "point")}`;
  return html`<li key=${level} class=${status}>
    <div class="grow">
      ${
        status === "blocked"
          ? html`<b>${label}</b> `
          : html`<${Adder} label=${label} add=${(name) => add("spells", { name, level })} />`
      }
      <${Status} status=${status} />
      <${Reasons} reasons=${reasons} />
    </div>
  </li>`;
}

function Status({ status }) {
  return status !== "available" && html`<span class="badge ${status}">${words(status)}</span>`;
}

function Reasons({ reasons }) {
  return reasons.map(
    ({ detail, ruling }) => html`<small class="reason">${detail}</small><${Ruling} id=${ruling} />`,
  );
}
