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
