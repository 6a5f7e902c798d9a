encumbranceBands:
  - {id: ultralight, upTo: 30}
  - {id: light, upTo: 60}
  - {id: medium, upTo: 90, movePenalty: 1}
  - {id: heavy, upTo: 120, movePenalty: 2}
  - {id: overloaded, movePenalty: 4, combatMoveOnly: true}
strongLoadPercent: 150
smallLoadPercent: 75
coinEn: 0
bareHeadArmor: 0
bareLimbArmor: 0

foodSharePercent: 50
feedPerDay: 1
walkingMph: 2.5
coachMph: 4
cartMph: 2.5
wagonMph: 2
carriageMph: 4
chariotMph: 4
sledMph: 2.5
landHoursPerDay: 8
shipHoursPerDay: 24
