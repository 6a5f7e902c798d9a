# The defaults of the assumed numbers. settings.py describes each, and its ruling gives the reason.
baseFortune: 3
npcFortune: 0
savedPointsNeedGm: true
scholarlyCareers: [alchemist, apothecary, astronomer, calligrapher, cartographer, engineer, herald,
  historian, inventor, lawyer, magician, philosopher, physician, priest, theologian]
limitedCombatRank: 1
limitedMagicLevel: 0
skillFocusBonus: 2

skillTarget: 11
untrainedPenalty: 4
attributeCheckBonus: 4
settingSkills: [climb, navigation, shadowing, stealth, survival, tracking]
resistAdvantage: 4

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
landHoursPerDay: 8
shipHoursPerDay: 24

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

pace: 2
shortPace: 1
diagonalExtraCost: 0
cutCorners: false
baseSlots: 5
leastSlots: 1
actionsKeepMomentum: false
stressFaces: 1
stressPerFailure: 1
extremeStressDie: 10
burnoutStress: 10
fallRoundsUp: false
