import { html } from "../view.js";

export function BattleTab() {
  return html`<section class="panel narrow battle" aria-label="Battle table">
    <h2>Battle table</h2>
    <p class="empty">No map is on the table.</p>
  </section>`;
}
