# Recorded answers that we have since corrected on purpose. `at` lists the places that may differ,
# as a failing test prints them. The rest of the answer must still be the released one.
# Give the `ruling` behind the change, or else `because`. For a refusal that has become an answer,
# give `now_accepted: WHAT` and `at: [""]`.
- now_accepted: a `__typename` in an input
  answers: [graphql-variable-75]
  at: [/json/errors]

- ruling: vision
  answers: [rest-validateCharacter-1]
  at: [/json/rulings]

- because: An attack that has not been made yet cites nothing.
  answers: [rest-fight-3]
  at: [/json/rulings]

- because: A trial takes its dice as an encounter does, step by step, so that it can be replayed.
  answers: [rest-simulateCombat-1, graphql-simulateCombat-1]
  at: [/json/sides, /json/meanRounds, /json/data/simulateCombat/sides, /json/data/simulateCombat/meanRounds]
