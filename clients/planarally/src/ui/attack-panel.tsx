// One token against another: the odds, the roll and what it did.
import type { Schemas } from "tiercel-client";
import { defineComponent, h, onUnmounted, reactive, ref, shallowRef } from "vue";

import type { Blow, Card, Circumstances, Pair } from "../referee.js";
import { alert, button, check, figures, keepKeys, numeric, select, titled } from "./controls.js";
import { type Table, useAnswer, useEdits } from "./table.js";

const LOOK_EVERY_MS = 250;

const options = <T extends string>(none: string, ...ids: T[]) => [
  ["", none] as const,
  ...ids.map((id) => [id, titled(id)] as const),
];
const percent = (chance: number) => `${+(chance * 100).toFixed(1)}%`;
const squares = (count: number) => `${count} square${count === 1 ? "" : "s"}`;

export const AttackPanel = defineComponent(
  ({ table, pair }: { table: Table; pair: Pair }) => {
    const { game, referee, settings, aim, edits } = table;
    const { tokens } = referee;
    const { edit, problem, running } = useEdits(table);
    const ids = [pair.attacker, pair.defender];
    const circumstances = reactive<Circumstances>({});
    const isPublic = ref(!ids.some((id) => tokens.isSecret(id)));
    const last = shallowRef<{ blow: Blow; isAnnounced: boolean }>();
    const close = () => (aim.defender = undefined);

    // PlanarAlly does not tell a mod when a token moves or is deleted.
    const distance = ref(tokens.distance(pair.attacker, pair.defender));
    const wounds = ref(ids.map((id) => tokens.wounds(id)).join());
    const watching = setInterval(() => {
      if (!ids.every(game.getShape)) return close();
      distance.value = tokens.distance(pair.attacker, pair.defender);
      wounds.value = ids.map((id) => tokens.wounds(id)).join();
    }, LOOK_EVERY_MS);
    onUnmounted(() => clearInterval(watching));

    const sides = useAnswer([() => settings, edits, wounds], async () => {
      const [attacker, defender] = await Promise.all(ids.map((id) => referee.card(id)));
      return { attacker, defender, weapons: attacker ? await referee.weapons(attacker) : [] };
    });
    const odds = useAnswer([() => settings, edits, wounds, distance, () => circumstances], () =>
      referee.odds(pair, circumstances),
    );

    const roll = () =>
      edit(async () => {
        const blow = await referee.attack(pair, circumstances);
        last.value = { blow, isAnnounced: isPublic.value };
        if (isPublic.value) tokens.announce(blow.result.summary);
      });
    const takeBack = () =>
      edit(async () => {
        const { blow, isAnnounced } = last.value!;
        await referee.takeBack(blow);
        last.value = undefined;
        if (isAnnounced) tokens.announce("The GM takes that attack back.");
      });
    const swap = () => Object.assign(aim, { attacker: pair.defender, defender: pair.attacker });

    function controls(weapons: [string, string][], weapon?: string) {
      const set =
        <Key extends keyof Circumstances>(key: Key) =>
        (value: Circumstances[Key]) =>
          (circumstances[key] = value);
      const { aim, surprise, location, intoMelee, allies, modifier } = circumstances;
      const wield = (weapon?: string) => edit(() => referee.adjust(pair.attacker, { weapon }));
      return [
        <div class="tiercel-row">
          {select("Weapon", [["", "The first at hand"], ...weapons], weapon, wield)}
          {check("Aimed", aim, set("aim"))}
        </div>,
        <details>
          <summary>Circumstances</summary>
          <div class="tiercel-row">
            {select("Called shot", options("No", "head", "limb"), location, set("location"))}
            {select(
              "Into melee",
              options("No", "clear", "obstructed"),
              intoMelee,
              set("intoMelee"),
            )}
            {select(
              "Surprise",
              options("None", "partial", "moving", "unmoving"),
              surprise,
              set("surprise"),
            )}
          </div>
          <div class="tiercel-row">
            {numeric("Allies on the foe", allies, set("allies"))}
            {numeric("GM's modifier", modifier, set("modifier"))}
          </div>
        </details>,
      ];
    }

    return () => {
      const { attacker, defender, weapons = [] } = sides.value.data ?? {};
      const chances = odds.value.data;
      const isBusy = running.value > 0;
      const isSlain = last.value?.blow.result.defender.health === "dead";
      return (
        <section class="tiercel tiercel-panel" aria-label="Attack" {...keepKeys}>
          <header>
            <h2>Attack at {squares(distance.value)}</h2>
            {button("×", close, { "aria-label": "Close" })}
          </header>
          {attacker && defender && (
            <div class="tiercel-sides">
              {side(attacker)} → {side(defender)}
            </div>
          )}
          {attacker && controls(weapons, attacker.fighter.weapon)}
          {chances && chancesOf(chances)}
          {alert(problem.value ?? (isSlain ? undefined : odds.value.problem))}
          <div class="tiercel-row">
            {button("Roll", roll, { class: "primary", disabled: isBusy || !chances })}
            {button("Swap sides", swap)}
            {check("Tell the chat", isPublic.value, (on) => (isPublic.value = on))}
          </div>
          <div role="status">
            {last.value && (
              <div class="tiercel-result">
                {told(last.value.blow.result)}
                {button("Take it back", takeBack, { disabled: isBusy })}
              </div>
            )}
          </div>
        </section>
      );
    };
  },
  { props: ["table", "pair"] },
);

function side({ name, health, fighter, verdict }: Card) {
  return (
    <div>
      <b>{name}</b>
      <span class={`tiercel-badge ${health}`}>
        {titled(health)}, {fighter.state.wounds ?? 0} of {verdict.derived.deadAt}
      </span>
    </div>
  );
}

function chancesOf({ target, outcome, injury, death, warnings = [] }: Schemas["OddsResult"]) {
  const parts = target.parts.filter(({ applied }) => applied);
  const signed = (amount: number, index: number) => (index && amount > 0 ? `+${amount}` : amount);
  return [
    figures({
      Needs: `${target.value}+`,
      Hits: percent(1 - outcome.miss.value),
      Injures: percent(1 - injury.none.value),
      Kills: percent(death.value),
    }),
    <p class="tiercel-note">
      {parts.map(({ label, amount }, index) => `${label} ${signed(amount, index)}`).join(", ")}
    </p>,
    ...warnings.map(({ detail }) => <p class="tiercel-note">{detail}</p>),
  ];
}

function told({ summary, dice }: Schemas["AttackResult"]) {
  const name = (purpose: string) => titled(purpose.replace(/[A-Z]/g, " $&").toLowerCase());
  return [
    <p>{summary}</p>,
    <ul>
      {dice.rolls.map(({ purpose, sides, value, kept }) => (
        <li class={{ dropped: !kept }}>
          <b>{value}</b> {name(purpose)} d{sides}
        </li>
      ))}
    </ul>,
  ];
}
