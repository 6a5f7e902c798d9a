- id: creatures
  name: Creatures
  origin: assumed
  topic: combat
  description: >-
    The book has no bestiary. A creature is a character whose record supplies its traits, gear and
    spells, and a sheet that names it adds to those. A natural weapon counts as a weapon, not as
    bare hands. Hide covers the whole body and hampers nothing, and of hide and worn armor only the
    better counts.

- id: creature-wounds
  name: Rabble and brutes
  origin: assumed
  topic: combat
  settings: [bruteKillingPoints]
  description: >-
    A creature's record may say at how many wound points it dies. The points at which it is wounded
    and critically wounded keep their share of that number, rounded up: with 12, they are 3 and 6.
    One that takes more than a character is a brute, and a killing injury adds 4 points to its
    wounds instead of killing it outright.

- id: twenty-hits
  name: Targets above 20
  origin: assumed
  topic: combat
  settings: [naturalTwentyHits]
  description: >-
    By the book, an attack whose target is above 20 cannot hit. A setting, off by default, holds the
    target at 20. The price of a Feint, Extra Damage or a called shot is added afterwards, so that
    a hopeless attacker does not get them for nothing.

- id: finishing-blow
  name: Finishing the helpless
  origin: assumed
  topic: combat
  settings: [helplessDamage]
  description: >-
    The book makes a helpless target easier to hit, but no easier to kill. A setting, 0 by default,
    adds to the Damage of a melee attack on one.
