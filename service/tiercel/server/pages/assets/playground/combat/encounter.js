// A fight taken one decision at a time. The service's `encounter` string is the whole of its state.
import { call, requestFor } from "../api.js";
import { count, words } from "../format.js";
import { bind, change, state } from "../store.js";
import { Text } from "../ui/fields.js";
import { Figure } from "../ui/figure.js";
import { Panel, Problem } from "../ui/panel.js";
import { Component, html } from "../view.js";
import { fighterAt, nameAt, SIDES } from "./fighters.js";
import { actionLabel, card, Log } from "./log.js";

// Two fighters who cannot hurt each other would otherwise play on for ever.
const MOST_STEPS_UNATTENDED = 300;

function opening() {
  const fighters = SIDES.map((id, index) => {
    const fighter = fighterAt(index);
    const character = { ...fighter.character, name: nameAt(index).slice(0, 100) };
    return { ...fighter, id, side: character.name, character, tactics: { fortune: "ask" } };
  });
  return { fighters, dice: { seed: state.encounter.seed } };
}

export class Encounter extends Component {
  start = () => {
    this.setState({ play: null });
    this.step("startEncounter", opening(), []);
  };

  componentWillUnmount() {
    this.awaited = null;
  }

  advance(action) {
    const { step, log } = state.encounter;
    const { encounter, dice } = step.data;
    return this.step("advanceEncounter", { encounter, action, dice: { seed: dice.nextSeed } }, log);
  }

  /** Says whether the step was taken. A later step, such as a restart, overtakes it. */
  async step(operation, input, log) {
    const coming = (this.awaited = call(operation, input));
    this.setState({ busy: true });
    const step = await coming;
    if (this.awaited !== coming) return false;
    this.setState({ busy: false, error: step.error });
    if (step.error) return false;
    change(({ encounter }) =>
      Object.assign(encounter, { step, log: [...log, ...step.data.events] }),
    );
    return true;
  }

  /** Takes the default action until the fight ends, or `play` is no longer this run. */
  playOn = async () => {
    const play = Symbol();
    await new Promise((done) => this.setState({ play }, done));
    for (let left = MOST_STEPS_UNATTENDED; left && this.state.play === play; left--) {
      const action = state.encounter.step.data.pending?.actions[0];
      if (!action || !(await this.advance(action))) break;
    }
    if (this.state.play === play) this.pause();
  };

  pause = () => this.setState({ play: null });

  render(_, { busy, error, play }) {
    const { step, log } = state.encounter;
    const { view, pending, winner } = step?.data ?? {};
    const choose = (action) => !busy && this.advance(action);
    const request = step?.request ?? requestFor("startEncounter", opening());
    const answer = { data: step?.data, request, busy: Boolean(busy || play) };
    return html`<${Panel} title="Encounter" answer=${answer}>
      <div class="fields">
        <${Text} label="Seed" placeholder="Random" ...${bind(state.encounter, "seed")} />
        <button class=${pending ? "" : "primary"} onClick=${this.start}>
          ${step ? "Start again" : "Start the fight"}
        </button>
      </div>
      ${!step && html`<p class="empty">The same seed and choices give the same fight.</p>`}
      ${view && html`<div class="pair">${view.fighters.map((each) => Standing(each, view))}</div>`}
      ${error && html`<${Problem} error=${error} again=${null} />`}
      ${
        step &&
        html`<div class="pending">
        <p role="status">
          ${pending?.summary ?? (winner ? `${winner} wins.` : "The fight is over, and nobody won.")}
        </p>
        ${
          pending &&
          html`<div class="actions" role="group" aria-label="Actions">
          ${pending.actions.map(
            (action, index) =>
              html`<button class=${index ? "" : "primary"} onClick=${() => choose(action)}>
                ${actionLabel(action)}
              </button>`,
          )}
          <button key="play" onClick=${play ? this.pause : this.playOn}>
            ${play ? "Pause" : "Play to the end"}
          </button>
        </div>`
        }
      </div>`
      }
      ${step && html`<${Log} events=${log} />`}
    <//>`;
  }
}

function Standing({ id, name, health, fortune, phasesLeft, state: harm }, { order }) {
  const drawn = order.find((entry) => entry.id === id);
  const parts = Object.entries({
    "Wound points": harm.wounds,
    Fatigue: harm.fatigue,
    "Phases lost": harm.lostPhases,
    "Phases left this round": phasesLeft,
    "Fortune spent": harm.fortuneSpent,
  }).map(([label, amount]) => ({ label, amount }));
  const shown = `${count(harm.wounds, "wound")}, ${fortune} Fortune`;
  return html`<div class="standing side-${id}">
    ${drawn && html`<span class="card" title="Initiative">${card(drawn.card)}</span>`}
    <div>
      <b>${name}</b> <span class="badge ${health}">${words(health)}</span>
      ${harm.conditions.map((each) => html` <span class="badge">${words(each.id)}</span>`)}
      <small><${Figure} label=${name} shown=${shown} parts=${parts} /></small>
    </div>
  </div>`;
}
