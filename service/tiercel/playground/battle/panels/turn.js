// The question that the fight is paused for, and the service's offers in answer to it.
import { Blow } from "../../combat/blow.js";
import { Numeric, Select } from "../../ui/fields.js";
import { Panel, Warnings } from "../../ui/panel.js";
import { Component, html } from "../../view.js";
import { settleUp } from "../downtime.js";
import { act } from "../fight.js";
import { cardKey, roamOffer } from "../offers.js";
import { skipPlayback } from "../playback.js";
import { record } from "../records.js";
import { fighterIn } from "../scene.js";
import { desk, table, Trouble } from "../table.js";
import { Hand } from "./hand.js";
import { Manner } from "./manner.js";
import { Offer } from "./offer.js";
import { Face, Gated } from "./parts.js";

const SHELVES = { attack: "blows", move: "moves", door: "moves", delay: "waits", ready: "waits" };
const ENDINGS = { party: "The party has won.", foes: "The foes have won." };
// An archer among many foes has so many that they would push the moves off the screen.
const BLOWS_IN_SIGHT = 4;
const NO_NEWS = ["round", "decline", "pass", "death", "end"];

export function Turn({ scene }) {
  const { request, data } = table.fight.step;
  const phase = scene.phase && !desk.playback ? `, phase ${scene.phase}` : "";
  const time = scene.exploring ? "Exploring" : `Round ${scene.round}${phase}`;
  const round = html`<span class="hint">${time}</span>`;
  const actor = fighterIn(scene, scene.deciding);
  // The request holds the whole fight, which is the GM's to know.
  const answer = scene.isGm ? { request, data: { rulings: data.rulings } } : undefined;
  return html`<${Panel} title="Turn" aside=${round} answer=${answer} look="turn first">
    <p class="latest" aria-live="polite">${latest(scene)}</p>
    <div class="prompt">
      ${actor && html`<${Face} ...${actor} />`}
      <p role="status" aria-label="Question">${headline(scene)}</p>
    </div>
    <${Choices} scene=${scene} />
    <${Trouble} place="turn" />
    ${scene.isGm && html`<${Warnings} of=${data.warnings} />`}
  <//>`;
}

/** The log may be out of sight, so the last thing that happened is repeated here. */
function latest({ event, events }) {
  const past = event ? events.slice(0, -1) : events;
  return past.findLast(({ type }) => !NO_NEWS.includes(type))?.summary;
}

function headline(scene) {
  const { pending, winner } = table.fight.step.data;
  const ending = ENDINGS[winner] ?? "The fight is over.";
  if (scene.pending?.kind === "explore") return `${fighterIn(scene, scene.deciding).name} explores.`;
  return (scene.event ?? scene.pending)?.summary ?? (pending ? "The other side decides." : ending);
}

function Choices({ scene }) {
  const { pending } = scene;
  const alone = (label, look, onClick) =>
    html`<div class="actions"><button class=${look} onClick=${onClick}>${label}</button></div>`;
  if (desk.playback) return alone("Skip ahead", "", skipPlayback);
  if (!table.fight.step.data.pending) return scene.isGm && alone("Settle up", "primary", settleUp);
  if (!pending) return null;
  return html`
    <${Blow} attack=${pending.attack} dice=${pending.dice} />
    <div class="offers" role="group" aria-label="Actions">
      ${["turn", "explore"].includes(pending.kind) ? Phase(scene) : pending.offers.map(Offer)}
    </div>
  `;
}

/** The many offers of a phase, sorted by kind, with the suggested one on top. */
function Phase(scene) {
  const { fighter, picked } = scene.pending;
  const offers = scene.pending.offers.filter((offer) => offer !== roamOffer(scene.pending));
  const shelfOf = ({ action, isSuggested }) =>
    isSuggested ? "blows" : cardKey(action) ? "cards" : (SHELVES[action.type] ?? "others");
  const { blows = [], moves = [], others = [], waits = [] } = Object.groupBy(offers, shelfOf);
  // Without a map, how far apart they stand is the GM's to say.
  const hasDistance = scene.isGm && !table.map.battleMap;
  const folded = (title, look, shelf) =>
    shelf.length > 0 &&
    html`<details class="more">
      <summary>${title}</summary>
      <div class=${look}>${shelf.map(Offer)}</div>
    </details>`;
  return html`
    ${blows.slice(0, BLOWS_IN_SIGHT).map(Offer)}
    <div class="actions">${moves.map(Offer)}</div>
    <div class="actions">${others.map(Offer)}</div>
    <${Hand} offers=${offers} picked=${picked} fighter=${fighterIn(scene, fighter)} />
    ${folded("More attacks", "offers", blows.slice(BLOWS_IN_SIGHT))}
    <${Manner} fighter=${fighterIn(scene, fighter)} hasDistance=${hasDistance} />
    <${HandOver} key=${fighter} scene=${scene} giver=${fighterIn(scene, fighter)} />
    ${folded("Wait for a better moment", "actions", waits)}
  `;
}

/** What a fighter began with or has come by since. Only the service knows how much is left. */
function goodsOf({ events }, id) {
  const { inventory = [] } = table.tokens.find((token) => token.id === id).character;
  const isGain = ({ type, fighter, target }) =>
    (type === "give" && target === id) || (type === "pick_up" && fighter === id);
  const lines = [...inventory, ...events.filter(isGain)];
  return [...new Set(lines.map((line) => line.item ?? line.custom?.name))].filter(Boolean);
}

/** The service offers no gifts, as there are too many. It says so if this one cannot be made. */
class HandOver extends Component {
  render({ scene, giver }, { item, target, quantity }) {
    const goods = goodsOf(scene, giver.id).map((id) => [id, record("items", id)?.name ?? id]);
    const friends = scene.fighters.filter(
      ({ id, side, health }) => id !== giver.id && side === giver.side && health !== "dead",
    );
    if (!goods.length) return null;
    const tie = (key) => ({ value: this.state[key], set: (value) => this.setState({ [key]: value }) });
    const part = (type, to) => act({ type, fighter: giver.id, item, quantity, target: to });
    return html`<details class="more">
      <summary>Hand something over</summary>
      <div class="fields">
        <${Select} label="Thing" choices=${goods} ...${tie("item")} />
        <${Numeric} label="How many" min="1" placeholder="All" ...${tie("quantity")} />
        <${Gated} when=${item} onClick=${() => part("drop")}>Drop<//>
      </div>
      ${
        friends.length > 0 &&
        html`<div class="fields">
          <${Select} label="To" choices=${friends.map(({ id, name }) => [id, name])} ...${tie("target")} />
          <${Gated} when=${item && target} onClick=${() => part("give", target)}>Give<//>
        </div>`
      }
    </details>`;
  }
}
