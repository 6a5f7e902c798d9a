format: 1
id: gritty
name: Gritty
description: Blows land harder, luck is scarce, and nobody is beyond reach.
extends: basic

settings:
  baseFortune: 1
  defenseFloor: true
  damageTable:
    - {upTo: 1, injury: scratch}
    - {upTo: 4, injury: wound}
    - {upTo: 6, injury: critical}
    - {injury: killing}

items:
  - id: longsword
    price: {gold: 15}
  - id: pistol
    name: Pistol
    kind: weapon
    price: {gold: 25}
    en: 3
    missile: true
    range: {short: 4, long: 8}
    needs: cs-gunpowder
    effects:
      - {changes: hit, by: 2}

traits:
  - id: duelist
    name: Duelist
    category: combat
    tiers: [1, 3]
    requires: [master-of-arms]
    effects:
      - {changes: attack_target, by: [-1, -2], when: [melee, one_on_one]}
      - {changes: check_target, by: -2, of: [intimidate]}

remove:
  - {table: items, id: spyglass}
