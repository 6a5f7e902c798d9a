// The card around each answer, with its request and its rulings at the foot.
import { retry } from "../api.js";
import { count } from "../format.js";
import { Component, html } from "../view.js";
import { placeOf, told } from "../wording.js";
import { Curl, GraphQL } from "./request.js";
import { isAssumed, Ruling } from "./rulings.js";

/** `children` always show. `show` draws the answer's data, once there is some. */
export function Panel({ title, aside, answer, show, children, look = "" }) {
  const { data, error, busy = false, request } = answer ?? {};
  return html`<section class="panel ${look}" aria-label=${title} aria-busy=${busy}>
    <header><h2>${title}</h2>${aside}</header>
    ${children}
    ${show && error && html`<${Problem} error=${error} />`}
    ${show && data && html`<div class="answer" aria-disabled=${busy || null}>${show(data)}</div>`}
    ${show && busy && !data && html`<p class="empty">Working it out…</p>`}
    ${request && html`<${Foot} request=${request} rulings=${data?.rulings ?? []} />`}
  </section>`;
}

/**
 * The service's own words. Only what was not the input's fault is worth another try.
 * A fault `inFile` keeps its JSON pointer, and any other names the field on the page.
 */
export function Problem({ error, lead, inFile, again = retry }) {
  const mayPass = !error.status || error.status === 429 || error.status >= 500;
  const faults = error.errors.length ? error.errors : [error];
  return html`<div class="problem" role="alert">
    ${lead && html`<b>${lead}</b>`}
    ${faults.slice(0, 5).map((fault) => Fault(fault, inFile))}
    ${mayPass && again && html`<button onClick=${again}>Try again</button>`}
  </div>`;
}

function Fault({ pointer, detail, suggestions = [] }, inFile) {
  const unsaid = suggestions.filter((name) => !detail.includes(name));
  const hint = unsaid.length > 0 && `Nearest: ${unsaid.join(", ")}. `;
  if (inFile) return html`<p>${detail} ${hint}${pointer && html`<code>${pointer}</code>`}</p>`;
  const place = placeOf(pointer);
  return html`<p>${place && `${place}: `}${detail} ${hint}</p>`;
}

/** What the service carried out, but thinks may be a mistake. */
export function Warnings({ of: warnings = [] }) {
  const lines = [...new Set(warnings.map(told))].map((text) => html`<li>${text}</li>`);
  return lines.length > 0 && html`<ul class="warnings" aria-label="Warnings">${lines}</ul>`;
}

class Foot extends Component {
  render({ request, rulings }, { open }) {
    const toggle = (name, label = name) =>
      html`<button
        aria-expanded=${open === name}
        onClick=${() => this.setState({ open: open === name ? null : name })}
      >
        ${label}
      </button>`;
    const assumed = rulings.filter(isAssumed).length;
    const tally = count(rulings.length, "ruling") + (assumed ? `, ${assumed} assumed` : "");
    return html`<footer>
      <div class="toggles">
        ${toggle("curl")} ${toggle("GraphQL")} ${rulings.length > 0 && toggle("rulings", tally)}
      </div>
      ${open === "curl" && html`<${Curl} request=${request} />`}
      ${open === "GraphQL" && html`<${GraphQL} request=${request} />`}
      ${open === "rulings" && rulings.map((id) => html`<${Ruling} key=${id} id=${id} />`)}
    </footer>`;
  }
}
