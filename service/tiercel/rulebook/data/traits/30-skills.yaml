# Rank 1 of a rolled skill is training, and each further rank is a focus: one for each Tier.

- id: acrobatics
  name: Acrobatics
  category: rolled
  description: Tumbling, balancing and landing well.
  tiers: [1, 1, 2, 3, 4]
  attributes: [agility]

- id: athletics
  name: Athletics
  category: rolled
  description: Running, leaping and other feats of the body.
  tiers: [1, 1, 2, 3, 4]
  attributes: [strength, agility]

- id: climb
  name: Climb
  category: rolled
  description: Getting up and down walls, cliffs and ropes.
  tiers: [1, 1, 2, 3, 4]
  attributes: [strength, agility]

- id: disguise
  name: Disguise
  category: rolled
  description: Passing for someone else.
  tiers: [1, 1, 2, 3, 4]

- id: drive
  name: Drive
  category: rolled
  description: Handling a cart, wagon or chariot.
  tiers: [1, 1, 2, 3, 4]

- id: evaluate
  name: Evaluate
  category: rolled
  description: Telling what a thing is worth.
  tiers: [1, 1, 2, 3, 4]
  attributes: [intelligence]

- id: heal
  name: Heal
  category: rolled
  description: Treating the hurt and the sick.
  tiers: [1, 1, 2, 3, 4]
  attributes: [intelligence]

- id: knowledge
  name: Knowledge
  category: rolled
  description: Learning in one subject.
  tiers: [1, 1, 2, 3, 4]
  attributes: [intelligence]
  choice: required
  choicesFrom: subjects

- id: literacy
  name: Literacy
  category: rolled
  description: Reading and writing.
  tiers: [1, 1, 2, 3, 4]
  attributes: [intelligence]

- id: navigation
  name: Navigation
  category: rolled
  description: Finding the way.
  tiers: [1, 1, 2, 3, 4]
  attributes: [intelligence]

- id: pick-lock
  name: Pick Lock
  aliases: [Disarm Traps, Pick Lock/Disarm Traps]
  category: rolled
  description: Opening locks without a key, and making traps safe.
  tiers: [1, 1, 2, 3, 4]
  attributes: [agility]

- id: poison
  name: Prepare/Use Poison
  aliases: [Prepare Poison, Use Poison]
  category: rolled
  description: Brewing poisons and applying them safely.
  tiers: [1, 1, 2, 3, 4]
  attributes: [intelligence]

- id: ride
  name: Ride
  category: rolled
  description: Keeping a seat on a mount and controlling it.
  tiers: [1, 1, 2, 3, 4]
  attributes: [agility]

- id: sail
  name: Sail
  category: rolled
  description: Working a boat or a ship.
  tiers: [1, 1, 2, 3, 4]
  attributes: [agility]

- id: set-traps
  name: Set Traps
  category: rolled
  description: Rigging and hiding snares.
  tiers: [1, 1, 2, 3, 4]
  attributes: [agility]

- id: shadowing
  name: Shadowing
  category: rolled
  description: Following someone unseen.
  tiers: [1, 1, 2, 3, 4]

- id: sleight-of-hand
  name: Sleight of Hand
  category: rolled
  description: Palming, planting and lifting small things.
  tiers: [1, 1, 2, 3, 4]
  attributes: [agility]

- id: stealth
  name: Stealth
  category: rolled
  description: Hiding and moving quietly.
  tiers: [1, 1, 2, 3, 4]
  attributes: [agility]

- id: survival
  name: Survival
  category: rolled
  description: Finding food, water and shelter in the wild.
  tiers: [1, 1, 2, 3, 4]

- id: swim
  name: Swim
  category: rolled
  description: Staying afloat and making way in water.
  tiers: [1, 1, 2, 3, 4]
  attributes: [strength, agility]

- id: tracking
  name: Tracking
  category: rolled
  description: Reading and following a trail.
  tiers: [1, 1, 2, 3, 4]

- id: trade
  name: Trade
  category: rolled
  description: The daily work of one profession.
  tiers: [1, 1, 2, 3, 4]
  choice: required

- id: administrator
  name: Administrator
  category: advantageous
  description: Makes investments pay a tenth more.
  effects:
    - {changes: income_bonus, by: 10, of: [investment], ruling: income-traits}

- id: agitator
  name: Agitator
  category: advantageous
  description: Spreads word among ordinary people.

- id: arcanist
  name: Arcanist
  category: advantageous
  description: Gets magicians to share what they know.

- id: brigand
  name: Brigand
  category: advantageous
  description: Has the ear of outlaws, and takes a tenth more from robbery.
  effects:
    - {changes: income_bonus, by: 10, of: [banditry], ruling: income-traits}

- id: castellan
  name: Castellan
  category: advantageous
  description: Runs a household for a tenth less, and can call on its staff.
  effects:
    - {changes: household_discount, by: 10, ruling: castellan}

- id: ecclesiastic
  name: Ecclesiastic
  category: advantageous
  description: Gets priests to share what they know.

- id: gambler
  name: Gambler
  category: advantageous
  description: Wins more often at dice and cards, honestly or not.

- id: gentry
  name: Gentry
  category: advantageous
  description: Hears what is said at court and in noble houses.

- id: gossip
  name: Gossip
  category: advantageous
  description: Hears what ordinary people are saying.

- id: haggle
  name: Haggle
  category: advantageous
  description: Makes trading pay a tenth more.
  effects:
    - {changes: income_bonus, by: 10, of: [trade], ruling: income-traits}

- id: inventory
  name: Inventory
  category: advantageous
  description: Turns out to have just the thing that a noble would own.

- id: mimicry
  name: Mimicry
  category: advantageous
  description: Copies accents and ways of speaking.

- id: philanderer
  name: Philanderer
  category: advantageous
  description: Learns secrets from lovers.

- id: quartermaster
  name: Quartermaster
  category: advantageous
  description: Turns out to have just the thing that a soldier would need.

- id: scavenger
  name: Scavenger
  category: advantageous
  description: Turns out to have just the thing that a commoner would own.

- id: schemer
  name: Schemer
  category: advantageous
  description: Plants a story in political and social circles.

- id: streetwise
  name: Streetwise
  category: advantageous
  description: Hears what criminals are saying.

- id: torture
  name: Torture
  aliases: [Interrogation, Torture/Interrogation]
  category: advantageous
  description: Forces answers out of a captive.

- id: well-read
  name: Well-read
  category: advantageous
  description: Recalls something useful from a book.
