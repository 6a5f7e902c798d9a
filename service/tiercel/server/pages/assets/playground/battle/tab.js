// The battle table. It holds no rule: it draws the service's answers, and sends back its offers.
import { Problem } from "../ui/panel.js";
import { Component, html } from "../view.js";
import { Aftermath } from "./panels/aftermath.js";
import { Fighters } from "./panels/fighters.js";
import { GmTools } from "./panels/gm-tools.js";
import { Log } from "./panels/log.js";
import { MapPanel } from "./panels/map.js";
import { Setup } from "./panels/setup.js";
import { Turn } from "./panels/turn.js";
import { layFirstTable, openFile } from "./maps.js";
import { rulebook } from "./records.js";
import { currentScene } from "./scene.js";
import { clearTable, desk, reopen, table, Trouble } from "./table.js";

export class BattleTab extends Component {
  /** A saved table that cannot be drawn would otherwise come back on every visit. */
  static getDerivedStateFromError(failure) {
    console.error(failure);
    return { isDamaged: true };
  }

  componentDidMount() {
    if (!desk.isLoaded) reopen();
    this.componentDidUpdate();
  }

  componentDidUpdate() {
    const isBare = desk.isLoaded && !table && !desk.jobs && !desk.problem;
    if (isBare && rulebook().data) layFirstTable();
  }

  startAfresh = () => {
    clearTable();
    this.setState({ isDamaged: false });
  };

  onDrag = (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    this.setState({ isDropping: event.type === "dragover" });
    if (event.type === "drop" && table) openFile(event.dataTransfer.files[0]);
  };

  render(_, { isDamaged, isDropping }) {
    if (isDamaged || (!table && desk.problem)) {
      return html`<div class="panel narrow">
        <h2>The table could not be laid</h2>
        ${isDamaged && html`<p>The one saved in this browser may be damaged.</p>`}
        <${Trouble} place="map" />
        <p><button onClick=${this.startAfresh}>Lay a new one</button></p>
      </div>`;
    }
    const { error } = desk.isLoaded ? rulebook() : {};
    if (!table && error) return html`<${Problem} error=${error} />`;
    if (!table) return html`<p class="empty" aria-busy="true">Laying the table…</p>`;
    return html`<div
      class="battle ${isDropping ? "dropping" : ""}"
      onDragOver=${this.onDrag}
      onDragLeave=${this.onDrag}
      onDrop=${this.onDrag}
    >
      <${Table} />
    </div>`;
  }
}

function Table() {
  const scene = currentScene();
  const { error, busy } = rulebook();
  const isBusy = Boolean(desk.jobs || desk.playback || busy || scene.isLighting);
  const unsaved = desk.isSaved ? table.map.picture?.isUnsaved && "the map's picture" : "the table";
  const Stage = table.aftermath ? Aftermath : table.fight ? Fight : Preparation;
  return html`
    ${unsaved && html`<p class="notice" role="alert">This browser would not save ${unsaved}.</p>`}
    ${error && html`<${Problem} error=${error} />`}
    ${table.aftermath && html`<${Trouble} place="map" inFile />`}
    ${desk.jobs > 0 && html`<p class="working">Working…</p>`}
    <div class="stage" aria-busy=${isBusy}>${Stage(scene)}</div>
  `;
}

function Preparation(scene) {
  return html`
    <div class="wide"><${MapPanel} scene=${scene} /></div>
    <div><${Setup} /></div>
  `;
}

function Fight(scene) {
  return html`
    <div class="wide"><${MapPanel} scene=${scene} /><${Fighters} scene=${scene} /></div>
    <div>
      <${Turn} scene=${scene} /><${Log} scene=${scene} />${scene.isGm && html`<${GmTools} />`}
    </div>
  `;
}
