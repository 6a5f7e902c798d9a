- id: rest
  name: Rest
  origin: assumed
  topic: characters
  settings: [tranceHours]
  description: >-
    Four hours of Trance Sleep are as good as a night's rest.

- id: treatment
  name: Treating wounds
  origin: assumed
  topic: characters
  description: >-
    Surgery lifts the penalty on treating the critically wounded.
