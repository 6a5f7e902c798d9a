import { ask } from "../api.js";
import { state } from "../store.js";
import { Panel } from "../ui/panel.js";
import { html } from "../view.js";
import { Balance } from "./balance.js";
import { Household } from "./household.js";

export function LedgerTab() {
  const { terms, withCharacter, ...entries } = state.ledger;
  const character = withCharacter ? state.character : undefined;
  const answer = ask("ledger", { ...terms, ...entries, character });
  return html`<div class="columns">
    <div><${Household} answer=${answer} /></div>
    <div><${Panel} title="Balance" answer=${answer} show=${Balance} /></div>
  </div>`;
}
