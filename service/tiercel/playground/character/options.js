// What the sheet may take next, and why not.
import { ask } from "../api.js";
import { find, matchingName, pairs, table } from "../book.js";
import { count, words } from "../format.js";
import { bind, change, state } from "../store.js";
import { Adder, Check, Select, Text } from "../ui/fields.js";
import { Panel, Problem } from "../ui/panel.js";
import { Ruling } from "../ui/rulings.js";
import { Component, html } from "../view.js";
import { careerName, spellLevel, traitName } from "./names.js";
import { add, rework } from "./sheet.js";

/** A character with XP takes things in play, unless its maker is still filling in its past. */
const isInPlay = () => state.character.xp > 0 && state.browsing.backdating !== state.open;

/** The inventory is left out, so that a bad line in it does not stop the building. */
export function askOptions() {
  const { inventory, ...character } = state.character;
  return ask("characterOptions", { character, now: isInPlay() || undefined });
}

export class Options extends Component {
  take = async (list, entry) => {
    if (entry.source || !isInPlay()) return add(list, entry);
    if (this.isTaking) return;
    this.isTaking = true;
    this.setState({ busy: true });
    const { error } = await rework("advanceCharacter", { [list]: [entry] });
    this.isTaking = false;
    this.setState({ busy: false, error });
  };

  render({ answer, points }, { busy, error }) {
    const { browsing, character, open } = state;
    const categories = [...new Set(table("traits").map((trait) => trait.category))];
    const shelves = [
      ...categories.map((category) => [category, `${words(category)} traits`]),
      ...["careers", "spells", "flaws"],
    ];
    const left = points && html`<span class="hint">${count(points.remaining, "point")} left</span>`;
    const backdate = (isOn) => change(() => (browsing.backdating = isOn ? open : undefined));
    return html`<${Panel}
      title="Options"
      aside=${left}
      answer=${{ ...answer, busy: answer.busy || busy }}
      show=${(data) => Shelf(data, this.take)}
    >
      <div class="fields">
        <${Select} label="Kind" choices=${shelves} ...${bind(browsing, "shelf")} />
        <${Text} label="Find a trait or career" type="search" ...${bind(browsing, "text")} />
        <${Check} label="Hide blocked" ...${bind(browsing, "hidesBlocked")} />
      </div>
      ${
        character.xp > 0 &&
        html`<div>
          <${Check} label="Still creating this character" value=${!isInPlay()} set=${backdate} />
          <p class="hint">
            ${
              isInPlay()
                ? `What you take is gained now, at ${character.xp} XP.`
                : "What you take is fitted into its past, as far back as creation."
            }
          </p>
        </div>`
      }
      ${error && html`<${Problem} error=${error} lead="Nothing was taken." again=${null} />`}
    <//>`;
  }
}

function Shelf({ options, spells, openSlots }, take) {
  const { shelf, text, hidesBlocked } = state.browsing;
  const isShown = (option) => !(hidesBlocked && option.status === "blocked");
  const offered = (some) => some.map((option) => freeIfOpen(option, openSlots)).filter(isShown);
  if (!text && shelf === "spells") {
    return html`<ul class="rows">${offered(spells).map((spell) => Spell(spell, take))}</ul>`;
  }
  if (!text && shelf === "flaws") {
    const takeFlaw = (id) => add("flaws", { id });
    return html`<${Adder} label="Flaw" choices=${pairs(table("flaws"))} add=${takeFlaw} />`;
  }
  const matches = offered(options).filter(({ kind, id }) => {
    const record = find(`${kind}s`, id);
    return text ? matchingName(record, text) : (record.category ?? "careers") === shelf;
  });
  if (!matches.length) return html`<p class="empty">Nothing on offer matches.</p>`;
  return html`<ul class="rows scrolls">${matches.map((option) => Option(option, take))}</ul>`;
}

/** An option that would fill a free pick of the race or class is offered as that pick. */
function freeIfOpen(option, openSlots) {
  const { kind = "spell", id, level } = option;
  const fits = (slot) => (kind === "spell" ? slot.level === level : slot.from.includes(id));
  const slot = openSlots.find(
    (each) => each.kind === kind && each.source !== "points" && fits(each),
  );
  return slot ? { ...option, source: slot.source, status: "available", reasons: [] } : option;
}

const price = ({ source, cost }) =>
  source ? `Free from ${source}` : cost ? count(cost, "point") : "Free";

function Option(option, take) {
  const { kind, id, rank, choice, source, status } = option;
  const name = kind === "trait" ? traitName(option) : careerName(option);
  const entry = { id, rank: rank > 1 ? rank : undefined, choice, source };
  const isBlocked = status === "blocked";
  return html`<li key="${kind} ${id} ${choice}" class=${status}>
    <div class="grow">
      <b>${name}</b> <${Status} status=${status} />
      <small>${find(`${kind}s`, id).description}</small>
      <${Reasons} reasons=${option.reasons} />
    </div>
    <span class="hint">${price(option)}</span>
    <button
      aria-label="Take ${name}"
      aria-disabled=${isBlocked || null}
      onClick=${isBlocked ? null : () => take(`${kind}s`, entry)}
    >
      Take
    </button>
  </li>`;
}

function Spell(option, take) {
  const { level, source, status, reasons } = option;
  const label = `${spellLevel(level)} spell, ${price(option).toLowerCase()}`;
  const learn = (name) => take("spells", { name, level, source });
  return html`<li key=${level} class=${status}>
    <div class="grow">
      ${
        status === "blocked"
          ? html`<b>${label}</b> `
          : html`<${Adder} label=${label} add=${learn} />`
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
