// One line of the inventory.
import { find, pairs } from "../book.js";
import { money, number } from "../format.js";
import { bind } from "../store.js";
import { Numeric, Remove, Select } from "../ui/fields.js";
import { Figure } from "../ui/figure.js";
import { html } from "../view.js";
import { bodyArmors, holderOf, isWithin, put, removeLine } from "./inventory.js";
import { lineName } from "./names.js";

const CARRIES = Object.entries({
  equipped: "Equipped",
  carried: "Carried",
  stowed: "Left behind (no load)",
});

/** `total` is the service's price and load for it, and `fault` what it has against it. */
export function Line({ line, lines, total, fault, sell }) {
  const name = lineName(line);
  const item = find("items", line.item);
  const pick = (label, choices, props) =>
    html`<${Select} label="${name}: ${label}" look="bare" choices=${choices} ...${props} />`;
  const contents = lines.filter((each) => holderOf(each, lines) === line).map(lineName);
  return html`<li>
    <div class="grow">
      <b>${name}</b>
      ${contents.length > 0 && html`<small>Holds ${contents.join(", ")}</small>`}
      ${fault && html`<small class="fault" role="alert">${fault}</small>`}
    </div>
    <span class="price answer">${total && LinePrice(total)}</span>
    <button aria-label="Sell ${name}" onClick=${sell}>Sell</button>
    <${Remove} name=${name} onClick=${() => removeLine(line, lines)} />
    <div class="fields">
      <${Numeric}
        label="${name}: quantity"
        look="bare small"
        placeholder=${item?.bundle ?? 1}
        ...${bind(line, "quantity")}
      />
      ${pick("quality", ["poor", "average", "superior"], {
        ...bind(line, "quality"),
        value: line.quality ?? "average",
      })}
      <${Place} label="${name}: place" line=${line} lines=${lines} total=${total} />
      ${item?.scaling && pick("made like", pairs(bodyArmors()), bind(line, "base"))}
    </div>
  </li>`;
}

function Place({ label, line, lines, total }) {
  const holder = holderOf(line, lines);
  const mayHold = (each) =>
    !["weapon", "armor"].includes(find("items", each.item)?.kind) && !isWithin(each, line, lines);
  const holders = lines.flatMap((each, at) =>
    each === holder || mayHold(each) ? [[String(at), `${within(each)} ${lineName(each)}`]] : [],
  );
  let value = line.carry ?? total?.carry ?? "carried";
  if (line.container !== undefined) value = holder ? String(lines.indexOf(holder)) : "Choose…";
  return html`<${Select}
    label=${label}
    look="bare wide"
    choices=${[...CARRIES, ...holders]}
    value=${value}
    set=${(place) => put(line, lines[place] ?? place)}
  />`;
}

const within = (line) => (find("items", line.item)?.kind === "mount" ? "On" : "In");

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
