- id: stunned
  name: Stunned
  description: Loses a d3 of phases, and in each may stagger off on a roll of 11 or more.
  durationDie: 3
  losesPhases: true
  moves: on_a_roll
  rulings: [helpless]

- id: helpless
  name: Helpless
  description: Can do nothing for a d6 of phases, and is stunned afterwards.
  durationDie: 6
  then: stunned
  losesPhases: true
  moves: never
  defenseless: true
  rulings: [helpless]

- id: prone
  name: Prone
  origin: derived
  description: Lies on the ground, and must stand before moving.
  endsOn: [standing]
  rulings: [helpless]

- id: blind
  name: Blind
  origin: derived
  description: Cannot see, and so attacks at a heavy penalty.
  blinds: true
  effects:
    - {changes: check_target, times: blindPenalty, of: ["notice:sight"], ruling: lost-sight}
  rulings: [blind]
