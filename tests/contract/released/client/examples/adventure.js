/**
 * Builds a character, shops and fights. It runs as it is in a browser and in Node.
 * @param {import("tiercel-client").Tiercel} tiercel
 * @param {(line: string) => void} say
 */
export async function adventure(tiercel, say) {
  /** @type {import("tiercel-client").Schemas["SheetInput"]} */
  let hero = { name: "Brokka", race: "dwarf", class: "nsu", purse: { gold: 40 } };

  // Build: take each wish that the rules allow.
  for (const wish of ["master-of-arms", "cs-armored-combat", "agile", "strong"]) {
    const { options } = await tiercel.characterOptions({ character: hero });
    const option = options.find(({ id }) => id === wish);
    if (option?.status === "available") {
      hero = { ...hero, traits: [...(hero.traits ?? []), { id: wish, rank: option.rank }] };
    } else {
      say(`No ${wish}: ${option?.reasons[0].detail}`);
    }
  }
  const { status, points } = await tiercel.validateCharacter({ character: hero });
  say(`${hero.name} has spent ${points.spent} of ${points.available} points, and is ${status}.`);

  // Shop: the purse that comes back goes on the sheet unchanged.
  const items = [{ item: "brigandine" }, { item: "helm" }, { item: "warhammer" }];
  const { price, purse } = await tiercel.pay({ purse: hero.purse, items });
  hero = { ...hero, purse, inventory: items };
  say(`The kit costs ${price.totalCopper} copper, which leaves ${purse.totalCopper}.`);

  // Fight: the first action on offer is a sensible one, and each step names the next seed.
  const bandit = { name: "Bandit", inventory: [{ item: "leather" }, { item: "longsword" }] };
  let step = await tiercel.startEncounter({
    fighters: [
      { id: "hero", side: "party", character: hero },
      { id: "bandit", side: "bandits", character: bandit },
    ],
    dice: { seed: "ford" },
  });
  while (step.pending) {
    step = await tiercel.advanceEncounter({
      encounter: step.encounter,
      action: step.pending.actions[0],
      dice: { seed: step.dice.nextSeed },
    });
    for (const event of step.events) say(event.summary);
  }
  say(`Winner: ${step.winner}`);
}
