conditions:
  - id: frightened
    name: Frightened
    description: Flinches from the fight, and attacks at a penalty of 4.
    durationDie: 6
    effects: [{changes: attack_target, by: 4}]

  - id: dazzled
    name: Dazzled
    description: Sees little but spots, and attacks at a penalty of 2, or 4 with a missile.
    durationDie: 6
    effects:
      - {changes: attack_target, by: 2, when: [melee]}
      - {changes: attack_target, by: 4, when: [missile]}

  - id: slowed
    name: Slowed
    description: Moves 2 squares less, and is late with every parry.
    durationDie: 6
    effects: [{changes: move, by: -2}, {changes: defense, by: -1}]

  - id: entangled
    name: Entangled
    description: Is held in place, and fights and defends awkwardly.
    durationDie: 4
    moves: never
    effects: [{changes: attack_target, by: 2}, {changes: defense, by: -1}]

  - id: poisoned
    name: Poisoned
    description: Is sick and weak, so that blows land less often and less hard.
    durationDie: 10
    effects: [{changes: attack_target, by: 2}, {changes: damage, by: -1}]

  - id: entranced
    name: Entranced
    description: Stands and stares until the spell fades or an injury breaks it.
    durationDie: 4
    losesPhases: true
    moves: never
    endsOn: [injury]

  - id: asleep
    name: Asleep
    description: Lies defenseless until the spell fades or an injury breaks it.
    durationDie: 3
    losesPhases: true
    moves: never
    defenseless: true
    endsOn: [injury]

checks:
  - {id: intimidate, imposes: frightened, resistedBy: resist-fear, phases: 4}
