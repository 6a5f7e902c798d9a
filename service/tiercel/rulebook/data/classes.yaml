- id: hsu
  name: Hybrid Spell User
  description: Both fights and casts, and is best at neither.
  careerCap: 2
  traits: [warrior-instinct]

- id: nsu
  name: Non Spell User
  description: Gives up magic for more traits, skills and Fortune.
  extraPoints: 1
  careerCap: 3
  favoredSkills: 3
  traits: [warrior-instinct]
  picks:
    - {kind: trait, categories: [rolled, advantageous], othersNeedGm: true, ruling: bonus-skills}
  effects:
    - {changes: check_target, by: -2, when: [favored]}
    - {changes: fortune, by: [0, 1, 2, 3]}
  restrictions:
    - {spells: true, categories: [spell]}

- id: psu
  name: Pure Spell User
  description: Gains free spells at every Tier, and learns little of fighting.
  careerCap: 2
  scholarlyCareers: 1
  picks:
    - kind: trait
      from: [knowledge, literacy, arcanist, well-read]
      categories: [spell]
      othersNeedGm: true
      ruling: bonus-skills
    - {kind: spell, level: 0, count: 2, ruling: psu-spells}
    - {kind: spell, level: 1, ruling: psu-spells}
    - {kind: spell, level: 0, atXp: 20, ruling: psu-spells}
    - {kind: spell, level: 2, atXp: 30, ruling: psu-spells}
    - {kind: spell, level: 0, atXp: 40, ruling: psu-spells}
    - {kind: spell, level: 3, atXp: 50, ruling: psu-spells}
    - {kind: spell, level: 0, atXp: 60, ruling: psu-spells}
    - {kind: spell, level: 4, atXp: 70, ruling: psu-spells}
  restrictions:
    - {categories: [combat], aboveSetting: limitedCombatRank, needsGm: true, ruling: limited-combat}
    - {traits: [armored-casting], above: 1, ruling: armored-casting}
    - {traits: [armored-casting], needsGm: true, ruling: armored-casting}
