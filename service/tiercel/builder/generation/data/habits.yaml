# What generated characters have in common. recipes.py describes the fields.
classes:
  melee: [nsu, nsu, hsu]
  missile: [nsu, nsu, hsu]
  caster: [psu, psu, hsu]
  scout: [nsu, hsu]
  talker: [nsu, hsu, psu]
budgets: [{gold: 40}, {gold: 80}, {gold: 160}, {gold: 320}]
flaws: [bad-luck, big-mouth, phobia, hard-of-hearing]
sidelines: [herbalist, messenger, sailor, merchant, hunter, scout, monk]
veteran: veteran
castingInArmor: {trait: armored-casting, armorValues: [0, 2, 4]}
lastWeapons: [spear, dagger, staff, club]
clothes: [common-clothes, fine-clothes, costume-clothes, robes]
needs:
  pick-lock: [thieves-tools]
  cs-cavalry: [riding-horse, pony]
tools:
  heal: healers-kit
  disguise: disguise-kit
  poison: herbalism-kit
  gambler: gaming-set
  artist: musical-instrument
  forger: forgery-kit
  arrows: quiver
  bolts: quiver
  bullets: pouch
spellTools: [components]
ammunition: 20
travelGear:
  - {item: backpack}
  - {item: rations, quantity: 2}
  - {item: waterskin}
  - {item: tinderbox}
  - {item: torch, quantity: 2}
  - {item: pouch}
  - {item: common-cloak}
  - {item: bedroll}
  - {item: hempen-rope}
