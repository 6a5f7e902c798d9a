- id: initiative-deck
  name: The initiative deck
  origin: assumed
  topic: combat
  settings: [deckJokers]
  description: >-
    Every round is dealt from a standard deck with two Jokers. High cards act first, aces highest,
    and ties go to spades, then hearts, diamonds and clubs. The cards are shuffled after any round
    with a Joker, and when none are left. Quick draws again on 2 to 5. In a partial surprise, the
    extra card goes to those who spring it.

- id: casting
  name: Casting
  origin: derived
  topic: combat
  description: >-
    Spells up to Tier 1 take a phase, and greater ones the whole round. Their effects are on cards
    that the book does not include, so the GM applies them, and the traits that work on spells
    change no number here.

- id: round-order
  name: Order of a round
  origin: derived
  topic: combat
  description: >-
    When a fighter's card comes up, they take both of their phases. Interrupting is open only to
    those who have yet to act that round. A Joker's bonus holds until the round ends.

- id: duel
  name: Duels
  origin: assumed
  topic: combat
  description: >-
    Duelists stand next to each other and make a plain attack in every phase that they have. Nobody
    interrupts or takes an attack of opportunity, each round is dealt from a fresh deck, and a Joker
    acts first. A natural 20 meant for Defense goes to Hit. The first death ends the fight.

- id: interrupts
  name: Interrupts and readying
  origin: assumed
  topic: combat
  description: >-
    A weapon with reach, or one that shoots, counts as readied while it is in hand, unless its
    wielder is surprised. A phase taken by interrupting cannot itself be interrupted. A fighter who
    readies gives up their place, may step in with both phases before anyone else's phase, and loses
    them if the round ends first. A fighter can delay once a round.

- id: provocation
  name: What provokes
  origin: assumed
  topic: combat
  description: >-
    An encounter has no map. Two fighters are in melee once one has struck at the other, until
    either flees, moves fast or runs, and a client may name other foes instead. Those foes are
    provoked by such a move, by an attack on someone outside that melee, by drawing, by standing up
    and by any spell but a war spell. An unarmed attack provokes an armed target, and an attack on a
    ward provokes its protector. A bow, crossbow or sling makes no attack of opportunity.

- id: idle-phases
  name: Phases without action
  origin: assumed
  topic: combat
  description: >-
    Conditions count down on the fighter's own phases. One idle phase pays off a phase lost to
    injury and a phase of Stun or helplessness together. A frenzy, once begun, lasts for the rest of
    the fight unless the GM ends it. A fight that nobody has won after 200 rounds is stopped.
