- id: map-steps
  name: Steps on a battle map
  origin: assumed
  topic: movement
  settings: [alternateDiagonals, doorCost]
  description: >-
    A token moves from center to center, in eight directions. Any contact between that line and a
    shut door or a wall that stops movement forbids the step, even at the wall's tip, and nobody
    can stand where such a wall meets the center. Where corners may be cut, a diagonal may graze a
    tip but never pass through a joint. Tokens can pass their allies, the helpless and the dead, and
    cannot stop on anyone alive. Working a door takes 2 squares of movement, from a cell whose
    center is within a square of it with no wall between.

- id: distance
  name: Distance and size
  origin: assumed
  topic: movement
  description: >-
    Distance is counted as a chess king moves, between the closest cells of two bodies. A body of
    size N is a block of N by N cells, and its position is the top left one. It steps only if all of
    its cells can, pays for the worst ground under it, and cannot have a wall running through it.
    It sees, and is seen, from any of its cells.

- id: sight
  name: Line of sight
  origin: assumed
  topic: movement
  description: >-
    Sight runs from center to center, so it works both ways or not at all. The least contact with a
    shut door, a `#` cell or a wall that stops sight cuts it off. Missiles and spells need sight,
    and a blow also needs a line free of walls that stop movement.

- id: light
  name: Light
  origin: derived
  topic: movement
  description: >-
    The book gives each flame three distances. From the cell that holds it, whatever it has in sight
    is lit out to the first and dim out to the second, unless the map is brighter already. The third
    is how far off the flame gives its bearer away. It changes no number, because the bearer stands
    in a lit cell, and a lit cell shows at any distance.

- id: vision
  name: Seeing in the dark
  origin: assumed
  topic: movement
  settings: [darkVisionSquares, sunlightPenalty]
  description: >-
    To Night Vision, dim light is as good as full. Dark Vision needs no light at all out to 12
    squares. In daylight, Sunlight Sensitivity makes every attack 2 harder. Where nobody says how
    bright it is, none of these matter.

- id: map-import
  name: Reading a Universal VTT file
  origin: assumed
  topic: movement
  description: >-
    The format leaves some things unsaid. A portal that is not closed is taken for a window, and the
    outline of an object hides what is behind it without stopping anyone. A light is full out to
    half its range, and dim for the rest. The map is lit if its ambient color is at least half as
    bright as white, dim from a fifth, and dark below that. All ground is open.
