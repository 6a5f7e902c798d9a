// The events that PlanarAlly calls.
import { createApp, h, reactive, ref } from "vue";

import type { Game } from "./planarally.js";
import { Referee } from "./referee.js";
import { savedSettings } from "./settings.js";
import { Tokens } from "./tokens.js";
import { AttackPanel } from "./ui/attack-panel.js";
import { FighterTab } from "./ui/fighter-tab.js";
import { menuFor } from "./ui/menu.js";
import type { Table } from "./ui/table.js";

const settings = reactive(savedSettings());
const aim: Table["aim"] = reactive({});
// PlanarAlly keeps a mod's tabs and menus when the GM goes on to a campaign without it.
const campaign = ref<string>();
let isInstalled = false;

/** Each location numbers its shapes afresh. */
function forgetAim(): void {
  aim.attacker = aim.defender = undefined;
}

function install(game: Game): void {
  const referee = new Referee(new Tokens(game), settings);
  const table: Table = { game, referee, settings, aim, edits: ref(0) };
  const { reactive: session } = game.systemsState.game;
  const isOn = () =>
    session.isDm && session.boardInitialized && campaign.value === location.pathname;

  const component = { inheritAttrs: false, render: () => h(FighterTab, { table }) };
  game.ui.shape.registerTab({ id: "tiercel", label: "Tiercel", component }, isOn);
  game.ui.shape.registerContextMenuEntry((id) => (isOn() ? menuFor(table, id) : []));

  const panel = () => {
    const { attacker, defender } = aim;
    if (!isOn() || attacker === undefined || defender === undefined) return null;
    return h(AttackPanel, { table, pair: { attacker, defender }, key: `${attacker} ${defender}` });
  };
  createApp(panel).mount(document.body.appendChild(document.createElement("div")));
}

export const events = {
  async init(): Promise<void> {
    forgetAim();
    campaign.value = location.pathname;
    Object.assign(settings, savedSettings());
  },

  async initGame(game: Game): Promise<void> {
    if (!isInstalled) install(game);
    isInstalled = true;
  },

  async loadLocation(): Promise<void> {
    forgetAim();
  },
};
