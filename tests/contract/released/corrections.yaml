# Recorded answers that we have since corrected on purpose. `at` lists the places that may differ,
# as a failing test prints them. The rest of the answer must still be the released one.
#
# - ruling: partial-armor
#   answers: [rest-attack-3, graphql-attackOdds-1]
#   at: [/json/defense, /json/data/attackOdds/defense]
#
# A refusal that has become an answer needs no ruling. Give `now_accepted: WHAT` and `at: [""]`.
- now_accepted: a `__typename` in an input
  answers: [graphql-variable-75]
  at: [/json/errors]
