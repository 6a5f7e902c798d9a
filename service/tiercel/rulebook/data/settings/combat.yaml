agilePartialFaces: 1
defenseFloor: false
damageDie: 6
damageTable:
  - {upTo: 2, injury: scratch}
  - {upTo: 5, injury: wound}
  - {upTo: 7, injury: critical}
  - {injury: killing}
partialHitLevels: 1
weaponDamage: 0
greatWeaponDamage: 1
lanceChargeDamage: 1
unarmedDamage: -1
reachSquares: 2
woundPoints: 1
criticalPoints: 2
woundedAt: 1
criticalAt: 2
deadAt: 4
toughExtraWounds: 1
hardToKillTargets: [11, 6]
phaseLossFaces: [1, 2, 3]
mostLostPhases: 2
baseBaneDice: 1
mostFatigue: 3
fortunePerInjury: 1
shortRangePenalty: 0
longRangePenalty: 4
extremeRangePenalty: 8
armoredSkillPenalty: 2
teamUpBonus: 2
mostTeamUp: 4
offHandPenalty: 4
blindPenalty: 8
blindBaneDice: 2
opportunityPenalty: 4
chargePenalty: 0
helplessCanAvoid: false
deckJokers: 2
