// What is written on the sheet, and the free picks still open.
import { find, nameOf, table } from "../book.js";
import { numeral, words } from "../format.js";
import { bind, change, state } from "../store.js";
import { Adder, Remove, Select, Text } from "../ui/fields.js";
import { Panel } from "../ui/panel.js";
import { html } from "../view.js";
import { add, removeAt } from "./sheet.js";

export const spellLevel = (level) => (level ? `Tier ${level}` : "Lesser");

const LISTS = [
  ["careers", "Careers", ({ id, choice }) => nameOf("careers", id, choice)],
  ["traits", "Traits", ({ id, choice, rank }) => traitName(id, choice, rank)],
  ["spells", "Spells", ({ name, level }) => `${name} (${spellLevel(level)})`],
  ["flaws", "Flaws", ({ id, name }) => name ?? nameOf("flaws", id)],
  ["favoredSkills", "Favored", (id) => nameOf("traits", id)],
  ["languages", "Languages", (name) => name],
];

export function traitName(id, choice, rank = 1) {
  const isRanked = rank > 1 || find("traits", id)?.tiers.length > 1;
  return nameOf("traits", id, choice) + (isRanked ? ` ${numeral(rank)}` : "");
}

export function Picks({ options }) {
  const { character } = state;
  const lists = LISTS.filter(([list]) => character[list]?.length);
  return html`<${Panel} title="Picks" answer=${options}>
    ${!lists.length && html`<p class="empty">Nothing yet. Take something from the options.</p>`}
    <dl class="picks">
      ${lists.map(
        ([list, title, name]) =>
          html`<div key=${list}>
            <dt>${title}</dt>
            <dd>${character[list].map((_, at) => Chip(character[list], at, name))}</dd>
          </div>`,
      )}
    </dl>
    ${options.data?.openSlots.map((slot) => html`<${OpenSlot} slot=${slot} />`)}
    <${Particulars} />
  <//>`;
}

function Chip(entries, index, name) {
  const entry = entries[index];
  const { source = "points", skills = [] } = entry;
  return html`<span class="entry">
    <span class="chip">
      ${name(entry)} ${source !== "points" && html`<small>${words(source)}</small>`}
      <${Remove} name=${name(entry)} onClick=${() => removeAt(entries, index)} />
    </span>
    ${skills.map((_, at) => Chip(skills, at, (id) => nameOf("traits", id)))}
  </span>`;
}

function OpenSlot({ slot }) {
  const { kind, source, count, from, level, pointer } = slot;
  const [list, index] = pointer.split("/").slice(2);
  const career = kind === "career_skill" && state.character.careers?.[index];
  // The answer may be about a career that was removed a moment ago.
  if (career === undefined) return null;

  const fill = (value) => {
    const [id, choice] = value.split(":");
    if (career) change(() => (career.skills = [...skillsOf(career), value]));
    else if (kind === "spell") add(list, { name: value, level, source });
    else if (kind === "trait" || kind === "career") add(list, { id, choice, source });
    else add(list, value);
  };
  const what = kind === "spell" ? `${spellLevel(level)} spell` : words(kind);
  const giver = career ? nameOf("careers", career.id) : source === "points" ? "a pair" : source;
  const choices = from.flatMap((id) => namedChoices(kind, id));
  return html`<${Adder}
    label="${what} from ${giver}: ${count} left"
    choices=${choices}
    add=${fill}
  />`;
}

const skillsOf = (career) =>
  career.skills?.length ? career.skills : (find("careers", career.id)?.skills ?? []);

/** A skill in a list has no entry to hold its subject, so each subject is offered with it. */
function namedChoices(kind, id) {
  const tableName = kind === "career" ? "careers" : "traits";
  const subjects = kind.endsWith("_skill") ? choicesOf(find("traits", id)) : [];
  const ids = subjects.length ? subjects.map((subject) => `${id}:${subject}`) : [id];
  return ids.map((each) => [each, nameOf(tableName, each)]);
}

/** The choices that entries still take, such as a Knowledge's subject. */
function Particulars() {
  const fields = ["careers", "traits"].flatMap((list) =>
    (state.character[list] ?? []).map((entry) => {
      const record = find(list, entry.id);
      if (!record?.choice) return null;
      const props = { label: `${record.name}: which?`, ...bind(entry, "choice") };
      const choices = choicesOf(record);
      return choices.length
        ? html`<${Select} choices=${choices} none="Choose…" ...${props} />`
        : html`<${Text} ...${props} />`;
    }),
  );
  return fields.some(Boolean) && html`<div class="fields">${fields}</div>`;
}

function choicesOf(record) {
  const isWeapon = (item) => item.kind === "weapon";
  const tables = { subjects: table("subjects"), weapons: table("items").filter(isWeapon) };
  const listed = tables[record?.choicesFrom] ?? [];
  return [...(record?.choices ?? []), ...listed.map(({ id }) => id)];
}
