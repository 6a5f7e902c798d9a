// Where the money goes, and how long it lasts.
import { money, number, words } from "../format.js";
import { Lines } from "../ui/charts.js";
import { Figure, FigureTile, moneyParts } from "../ui/figure.js";
import { html } from "../view.js";

// The chart's axis is in gold.
const inGold = ({ totalCopper }) => totalCopper / 100;

export function Balance({
  opening,
  income,
  expenses,
  closing,
  runsOutOnDay,
  lines,
  months,
  rulings,
}) {
  const isIncome = (line) => line.kind === "income";
  const total = (label, amount, parts) =>
    html`<${FigureTile}
      label=${label}
      shown=${money(amount)}
      parts=${moneyParts(parts)}
      rulings=${rulings}
    />`;
  const named = (some) => some.map(({ name, amount }) => ({ label: name, amount }));
  let day = 0;
  const points = months.map((month) => [(day += month.days), inGold(month.closing)]);
  const verdict = runsOutOnDay ? `Runs out on day ${number(runsOutOnDay)}` : "The purse lasts";
  return html`
    <div class="tiles">
      ${total("Income", income, named(lines.filter(isIncome)))}
      ${total("Expenses", expenses, named(lines.filter((line) => !isIncome(line))))}
      ${total("Closing", closing, [
        { label: "Opening", amount: opening },
        { label: "Plus income", amount: income },
        { label: "Less expenses", amount: expenses },
      ])}
    </div>
    <div>
      <h3>The balance at each month's end</h3>
      <${Lines}
        label="The balance goes from ${money(opening)} to ${money(closing)}. ${verdict}."
        series=${[{ tone: "side-a", points: [[0, inGold(opening)], ...points] }]}
        mark=${runsOutOnDay && { x: runsOutOnDay, label: verdict }}
        xUnit="Day"
        yUnit="g"
      />
    </div>
    ${
      lines.length
        ? html`<ul class="rows">${lines.map(Line)}</ul>`
        : html`<p class="empty">Nothing comes in or goes out.</p>`
    }
  `;
}

function Line({ kind, name, amount, parts }) {
  const shown = (kind === "income" ? "+" : "−") + money(amount);
  return html`<li>
    <span class="grow">${name} <span class="badge ${kind}">${words(kind)}</span></span>
    <${Figure} label=${name} shown=${shown} parts=${moneyParts(parts)} />
  </li>`;
}
