- id: vision
  name: Seeing in the dark
  origin: assumed
  topic: movement
  settings: [darkVisionSquares, sunlightPenalty]
  description: >-
    To Night Vision, dim light is as good as full. Dark Vision needs no light at all out to 12
    squares. In daylight, Sunlight Sensitivity makes every attack 2 harder. Where nobody says how
    bright it is, none of these matter.
