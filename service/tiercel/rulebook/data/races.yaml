- id: human
  name: Human
  extraLanguages: 3
  extraPoints: 1
  backgroundCap: 4
  traits: [privilege]

- id: dwarf
  name: Dwarf
  languages: [Dwarf]
  extraLanguages: 2
  shortLegged: true
  traits: [dark-vision, magic-resilience, toxin-resilience, endurance, tough, limited-magic]
  picks:
    - {kind: career, from: [miner, smith, stoneworker]}
  restrictions:
    - {traits: [agile]}
    - {spells: true, aboveSetting: limitedMagicLevel, needsGm: true, ruling: limited-magic}

- id: dark-elf
  name: Dark Elf
  aliases: [Drow, Dark Elf (Drow)]
  languages: [Elf, Underdark]
  extraLanguages: 2
  traits: ["keen-senses:sight", dark-vision, trance-sleep, drow-weapon-training, drow-magic, agile,
    sunlight-sensitivity, prejudice]
  restrictions:
    - {traits: [strong]}

- id: elf
  name: Elf
  languages: [Elf]
  extraLanguages: 3
  traits: ["keen-senses:sight", cs-longbow, night-vision, trance-sleep, mask-of-nature, agile]
  picks:
    - {kind: career}
  restrictions:
    - {traits: [strong]}

- id: gnome
  name: Gnome
  languages: [Gnome, Dwarf]
  extraLanguages: 2
  shortLegged: true
  traits: [dark-vision, luck, magic-resilience, innocuous, small]
  picks:
    - {kind: trait, from: [natural-illusionist, artificer], ruling: gnome-gift}
  restrictions:
    - {traits: [strong]}

- id: halfling
  name: Halfling
  languages: [Halfling]
  extraLanguages: 3
  shortLegged: true
  traits: [dark-vision, luck, naturally-stealthy, cs-sling, agile, innocuous, small]
  picks:
    - {kind: career, from: [cook, farmer]}
  restrictions:
    - {traits: [strong]}

- id: half-elf
  name: Half-Elf
  languages: [Elf]
  extraLanguages: 3
  traits: [night-vision]
  picks:
    - {kind: career}
    - {kind: trait, categories: [rolled, advantageous], othersNeedGm: true, ruling: bonus-skills}

- id: half-orc
  name: Half-Orc
  languages: [Orc]
  extraLanguages: 2
  extraPoints: -1
  backgroundCap: 2
  careerCap: 1
  traits: [dark-vision, menacing, strong, tough, prejudice]
  restrictions:
    - {traits: [agile, intelligent]}

- id: tiefling
  name: Tiefling
  extraLanguages: 3
  traits: [dark-vision, fire-resilience, infernal-legacy, prejudice]
