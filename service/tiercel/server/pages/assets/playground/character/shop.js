// The inventory, its running cost and load, and the goods for sale.
import { ask } from "../api.js";
import { find, nameOf, pairs, table } from "../book.js";
import { count, money, number, words } from "../format.js";
import { bind, change, state } from "../store.js";
import { Split } from "../ui/charts.js";
import { Numeric, Remove, Segments, Select, Text } from "../ui/fields.js";
import { Figure, FigureTile } from "../ui/figure.js";
import { Panel, Problem } from "../ui/panel.js";
import { html } from "../view.js";
import { removeAt } from "./sheet.js";

const KINDS = Object.entries({
  weapon: "Weapons",
  armor: "Armor",
  gear: "Gear",
  mount: "Mounts",
  land: "Land",
  water: "Water",
});

export function Shop() {
  const { character, shopping } = state;
  const { inventory = [] } = character;
  const answer = ask("equipmentTotals", { character });
  const { data, error } = answer;
  const totalOf = (index) => data?.lines.length === inventory.length && data.lines[index];
  return html`<${Panel} title="Shop" answer=${answer}>
    ${error && html`<${Problem} error=${error} />`}
    ${data && html`<div class="answer"><${Totals} ...${data} /></div>`}
    ${
      inventory.length
        ? html`<ul class="rows kit">
          ${inventory.map((line, at) => Line(line, totalOf(at), () => removeAt(inventory, at)))}
        </ul>`
        : html`<p class="empty">The pack is empty.</p>`
    }
    <div class="fields">
      <${Segments} label="Goods" choices=${KINDS} ...${bind(shopping, "kind")} />
      <${Text}
        label="Find goods"
        look="bare"
        type="search"
        placeholder="Find goods"
        ...${bind(shopping, "text")}
      />
    </div>
    <${Goods} />
  <//>`;
}

function Totals({ cost, encumbrance, lines, rulings }) {
  const { total, band, limit, movePenalty } = encumbrance;
  const label = (line) => (line.quantity === 1 ? line.name : `${line.name} ×${line.quantity}`);
  const parts = (amount) => lines.map((line) => ({ label: label(line), amount: amount(line) }));
  const cited = (...ids) => ids.filter((id) => rulings.includes(id));
  const room = limit === undefined ? "has no limit" : `ends at ${number(limit)} EN`;
  return html`
    <div class="tiles">
      <${FigureTile}
        label="Cost"
        shown=${money(cost)}
        parts=${parts((line) => money(line.cost))}
        rulings=${cited("coin-rounding", "superior-price", "variable-prices")}
      />
      <${FigureTile}
        label="Load"
        shown="${number(total)} EN"
        parts=${parts((line) => (line.carry === "stowed" ? "stowed" : number(line.en)))}
        rulings=${cited("carried-load")}
      />
      <${FigureTile}
        label="Squares lost"
        shown=${movePenalty}
        note="The ${band} band costs ${count(movePenalty, "square")} of each move."
        rulings=${cited("encumbrance-bands")}
      />
    </div>
    <div>
      <${Split}
        shares=${[[movePenalty ? "band-partial" : "band-avoid", limit ? total / limit : 1]]}
        role="meter"
        aria-label="Encumbrance"
        aria-valuenow=${total}
        aria-valuemax=${limit ?? total}
      />
      <p class="hint"><b>${words(band)}.</b> For this character the band ${room}.</p>
    </div>
  `;
}

function Line(line, total, remove) {
  const name = line.custom?.name ?? nameOf("items", line.item);
  const pick = (key, choices, fallback) =>
    html`<${Select}
      label="${name}: ${key}"
      look="bare"
      choices=${choices}
      set=${bind(line, key).set}
      value=${line[key] ?? fallback}
    />`;
  const armors = table("items").filter((item) => item.slot === "body");
  return html`<li>
    <b class="grow">${name}</b>
    <div class="fields">
      <${Numeric}
        label="${name}: quantity"
        look="bare small"
        placeholder=${find("items", line.item)?.bundle ?? 1}
        ...${bind(line, "quantity")}
      />
      ${pick("quality", ["poor", "average", "superior"], "average")}
      ${pick("carry", ["equipped", "carried", "stowed"], total?.carry ?? "carried")}
      ${find("items", line.item)?.scaling && pick("base", pairs(armors), "")}
    </div>
    <span class="price answer">${total && LinePrice(total)}</span>
    <${Remove} name=${name} onClick=${remove} />
  </li>`;
}

function LinePrice({ name, item, quantity, cost, en }) {
  const record = find("items", item);
  const listed = record && {
    label: `List price for ${record.bundle}`,
    amount: money(record.price),
  };
  const parts = [listed, { label: "Quantity", amount: number(quantity) }].filter(Boolean);
  const note = `It comes to ${number(en)} EN. Its quality scales the price.`;
  return html`<${Figure} label="${name} cost" shown=${money(cost)} parts=${parts} note=${note} />`;
}

function Goods() {
  const { kind, text } = state.shopping;
  const goods = table("items").filter((item) =>
    text ? item.name.toLowerCase().includes(text.trim().toLowerCase()) : item.kind === kind,
  );
  if (!goods.length) return html`<p class="empty">No such goods.</p>`;
  return html`<ul class="rows scrolls short">
    ${goods.map(
      (item) =>
        html`<li key=${item.id}>
          <span class="grow">${item.name}</span>
          <span class="hint">${number(item.en)} EN</span>
          <span class="price">${money(item.price)}</span>
          <button aria-label="Add ${item.name}" onClick=${() => buy(item)}>Add</button>
        </li>`,
    )}
  </ul>`;
}

function buy({ id, bundle }) {
  change(({ character }) => {
    const lines = (character.inventory ??= []);
    const held = lines.find(
      (line) => line.item === id && (line.quality ?? "average") === "average",
    );
    if (held) held.quantity = (held.quantity ?? bundle) + bundle;
    else lines.push({ item: id });
  });
}
