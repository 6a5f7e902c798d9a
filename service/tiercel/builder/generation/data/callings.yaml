# Ways to fill each role. recipes.py describes the fields. An id that the rules lack is passed over.

- name: Shield fighter
  role: melee
  essentials: [master-of-arms]
  careers: [soldier, bailiff, outrider, thug]
  background: [[tough, strong], [fearless, endurance, alert, strong-willed]]
  core: [weapon-expert, parry, cs-armored-combat, warrior-instinct, sentinel, trademark-weapon, riposte, melee-specialist]
  skills: [athletics, survival, heal, quartermaster, ride, "knowledge:strategy", level-headed]
  specialties: [cs-armored-combat, cs-thrown-weapons, cs-brawler]
  weapons: [[longsword, arming-sword, warhammer, mace, axe], [shield], [dagger]]
  armor: &heavy [full-plate, brigandine-greaves, brigandine, mail-shirt-greaves, mail-shirt, gambeson]
  band: 1
  gear: [[helm, light-helm], [whetstone]]
  veteran: true

- name: Reaver
  role: melee
  unless: [small]
  essentials: [master-of-arms, cs-great-weapons]
  careers: [bandit, woodsman, soldier, thug]
  background: [[strong, tough], [menacing, fearless, endurance]]
  core: [weapon-expert, frenzy, sweep, warrior-instinct, trademark-weapon, parry, melee-specialist]
  skills: [athletics, survival, climb, swim, brigand, tracking, rover]
  specialties: [cs-armored-combat, cs-thrown-weapons, cs-wrestler]
  weapons: [[great-weapon, axe], [axe, dagger]]
  armor: [brigandine-greaves, brigandine, mail-shirt, leather]
  band: 1
  gear: [[light-helm], [whetstone]]
  veteran: true

- name: Knight errant
  role: melee
  unless: [small, prejudice]
  essentials: [master-of-arms, "status:noble"]
  careers: [knight]
  background: [[tough, strong], [fearless, pious, strong-willed]]
  core: [cs-armored-combat, weapon-expert, parry, warrior-instinct, trademark-weapon, riposte, sentinel]
  skills: [ride, gentry, athletics, "knowledge:heraldry", literacy, "knowledge:strategy"]
  specialties: [cs-cavalry, cs-armored-combat, cs-wrestler, cs-great-weapons]
  weapons: [[longsword, arming-sword], [shield], [dagger]]
  armor: *heavy
  band: 1
  gear: [[helm, light-helm], [signet-ring]]
  mount: [[war-horse, riding-horse], [military-saddle, riding-saddle], [bit-and-bridle]]
  veteran: true

- name: Duelist
  role: melee
  unless: [tough]
  essentials: [master-of-arms, cs-fencer]
  careers: [courtier, sailor, charlatan]
  background: [[agile], [quick, ambidextrous, luck, alert]]
  core: [parry, weapon-expert, riposte, trademark-weapon, dodge, warrior-instinct, mobile, level-headed, quick-draw]
  skills: [acrobatics, athletics, gambler, ride, philanderer, climb]
  specialties: [cs-thrown-weapons, cs-brawler]
  weapons: [[rapier], [main-gauche, buckler]]
  armor: &light [leather, gambeson]

- name: Archer
  role: missile
  unless: [small]
  essentials: [marksman, cs-longbow]
  careers: [hunter, bowyer, soldier, woodsman]
  background: [["keen-senses:sight"], [agile, alert, patient, quick]]
  core: [sharpshooter, dodge, trademark-weapon, rapid-fire, ambusher, level-headed, warrior-instinct, mobile]
  skills: [stealth, tracking, survival, climb, rover, athletics]
  specialties: [cs-thrown-weapons, cs-brawler]
  weapons: [[longbow, bow], [arming-sword, axe, dagger]]
  armor: *light
  veteran: true

- name: Arbalester
  role: missile
  unless: [cs-longbow, cs-sling]
  essentials: [marksman]
  careers: [soldier, coachman, engineer, toll-keeper]
  background: [[tough, "keen-senses:sight"], [patient, alert, endurance]]
  core: [sharpshooter, trademark-weapon, level-headed, ambusher, warrior-instinct, rapid-fire]
  skills: [set-traps, quartermaster, athletics, drive, heal, gambler]
  specialties: [cs-armored-combat, cs-brawler]
  weapons: [[crossbow], [mace, arming-sword, axe]]
  armor: [brigandine, mail-shirt-greaves, mail-shirt, gambeson]
  band: 1
  gear: [[light-helm]]
  veteran: true

- name: Skirmisher
  role: missile
  unless: [cs-longbow]
  essentials: [marksman, cs-sling]
  careers: [shepherd, bandit, rat-catcher, messenger]
  background: [[fleet-footed], [agile, quick, alert, great-luck]]
  core: [sharpshooter, dodge, ambusher, mobile, rapid-fire, trademark-weapon, warrior-instinct, level-headed]
  skills: [stealth, athletics, acrobatics, climb, survival, scavenger]
  specialties: [cs-thrown-weapons, cs-entangling, cs-brawler]
  weapons: [[sling], [dagger]]
  armor: *light

- name: Elementalist
  role: caster
  casts: true
  school: elements
  careers: ["magician:elementalist"]
  background: [[intelligent], [strong-willed, quick, luck]]
  core: [arcane-conduit, channeling, war-caster, arcane-mastery, dodge, ritual]
  skills: ["knowledge:schools-of-magic", literacy, arcanist, "knowledge:science", well-read, "knowledge:runes"]
  weapons: &staff [[staff], [dagger]]
  gear: &robes [[robes], [book]]

- name: Illusionist
  role: caster
  casts: true
  school: illusion
  careers: [magician, seer, astronomer]
  background: [[intelligent], [deceitful, quick, luck]]
  core: [arcane-mastery, arcane-conduit, channeling, dodge, war-caster, ritual]
  skills: ["knowledge:schools-of-magic", literacy, sleight-of-hand, disguise, mimicry, arcanist]
  weapons: *staff
  gear: *robes

- name: Miracle worker
  role: caster
  casts: true
  school: faith
  careers: [priest, theologian, monk]
  background: [[pious], [strong-willed, orator, intelligent, patient]]
  core: [ritual, channeling, arcane-conduit, war-caster, arcane-mastery, "status:clergy"]
  skills: ["knowledge:theology", heal, literacy, ecclesiastic, "knowledge:demonology", well-read]
  weapons: [[staff, mace]]
  gear: *robes

- name: Scholar
  role: caster
  casts: false
  careers: [alchemist, physician, historian, astronomer]
  background: [[intelligent], [patient, strong-willed, luck]]
  core: ["knowledge:arcane-lore", "knowledge:runes", arcanist, marksman, heal, well-read, dodge]
  skills: [literacy, "knowledge:history", "knowledge:demonology", evaluate, poison, languages]
  weapons: [[crossbow, staff], [dagger]]
  armor: *light
  gear: [[book]]

- name: Ranger
  role: scout
  essentials: [marksman]
  careers: [scout, hunter, woodsman, outrider]
  background: [[agile, endurance], [alert, "keen-senses:hearing", fleet-footed]]
  core: [rover, stealth, tracking, ambusher, sharpshooter, dodge, mobile, survival]
  skills: [stealth, tracking, survival, navigation, climb, swim, set-traps, heal]
  specialties: [cs-thrown-weapons, cs-longbow]
  weapons: [[longbow, sling, bow], [axe, dagger]]
  armor: *light
  veteran: true

- name: Burglar
  role: scout
  school: illusion
  essentials: [master-of-arms]
  careers: [thief]
  background: [[agile, alert], [quick, luck, "keen-senses:hearing", patient]]
  core: [stealth, assassin, alley-cat, pick-lock, dodge, mobile, parry, level-headed]
  skills: [stealth, pick-lock, climb, shadowing, sleight-of-hand, streetwise, evaluate, acrobatics]
  specialties: [cs-thrown-weapons, cs-fencer]
  weapons: [[arming-sword, rapier], [dagger]]
  armor: *light

- name: Delver
  role: scout
  unless: [night-vision]
  school: elements
  essentials: [master-of-arms]
  careers: [sewer-jack, rat-catcher, miner, smuggler]
  background: [[alert], ["keen-senses:hearing", fearless, patient, tough]]
  core: [tunnel-rat, stealth, pick-lock, parry, navigation, weapon-expert, warrior-instinct, level-headed]
  skills: [stealth, navigation, climb, pick-lock, set-traps, swim, scavenger]
  specialties: [cs-brawler, cs-thrown-weapons]
  weapons: [[axe, warhammer, mace], [dagger]]
  armor: *light
  gear: [[lantern, lamp], [oil], [chalk]]

- name: Envoy
  role: talker
  unless: [prejudice]
  school: faith
  careers: [courtier, herald, lawyer]
  background: [[orator], [intelligent, strong-willed, deceitful]]
  core: [gentry, schemer, languages, literacy, master-of-arms, "knowledge:law", level-headed, parry]
  skills: [literacy, "knowledge:heraldry", ride, gossip, evaluate, administrator, inventory, well-read]
  specialties: [cs-fencer, cs-brawler]
  weapons: [[rapier, arming-sword]]
  gear: [[fine-clothes], [signet-ring], [sealing-wax]]

- name: Trader
  role: talker
  school: elements
  careers: [merchant, innkeeper, fence]
  background: [[intelligent, luck], [deceitful, orator, alert]]
  core: [haggle, evaluate, gossip, languages, "status:merchant-house", marksman, administrator, dodge]
  skills: [evaluate, literacy, drive, streetwise, inventory, castellan, navigation]
  weapons: [[sling, crossbow], [dagger]]
  armor: *light
  gear: [[scale]]

- name: Swindler
  role: talker
  school: illusion
  careers: [charlatan, "artist:minstrel", "artist:actor", forger]
  background: [[deceitful], [luck, orator, quick, agile]]
  core: [gossip, disguise, streetwise, mimicry, sleight-of-hand, master-of-arms, dodge, level-headed]
  skills: [disguise, sleight-of-hand, gambler, philanderer, agitator, stealth, schemer]
  specialties: [cs-fencer, cs-thrown-weapons]
  weapons: [[rapier, dagger]]
  armor: *light
  gear: [[costume-clothes]]
