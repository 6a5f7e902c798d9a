- {id: light-helm, name: Light Helm, aliases: [Coif, Light Helm (or Coif)], kind: armor, price: {gold: 0.5}, en: 3,
   slot: head, headArmor: {least: 1, most: 1}, rulings: [helms]}
- {id: helm, name: Helm, kind: armor, price: {gold: 1.5}, en: 6,
   slot: head, headArmor: {least: 2, most: 3}, rulings: [helms]}
- {id: leather, name: Leather, aliases: [Leather + Matching Clothes, Leather armor], kind: armor, price: {gold: 2}, en: 5,
   slot: body, armorValue: 1}
- {id: gambeson, name: Gambeson, aliases: [Aketon, Gambeson/Aketon, Gambeson/Aketon + MC], kind: armor, price: {gold: 1}, en: 6,
   slot: body, armorValue: 1}
- {id: mail-shirt, name: Mail Shirt, aliases: [Mail Shirt + MC], kind: armor, price: {gold: 15}, en: 16,
   slot: body, armorValue: 2, bareLimbs: true, rulings: [partial-armor]}
- {id: mail-shirt-greaves, name: Mail Shirt + Greaves, aliases: [Mail Shirt + Greaves + MC], kind: armor, price: {gold: 23}, en: 21,
   slot: body, armorValue: 2}
- {id: brigandine, name: Brigandine, aliases: [Full Mail, Brigandine (or Full Mail) + MC], kind: armor, price: {gold: 26}, en: 25,
   slot: body, armorValue: 3, bareLimbs: true, rulings: [partial-armor]}
- {id: brigandine-greaves, name: Brigandine + Greaves, aliases: [Brig. + Greaves, Brig. + Greaves + MC], kind: armor, price: {gold: 42}, en: 35,
   slot: body, armorValue: 3}
- {id: breastplate, name: Breastplate, origin: derived, kind: armor, price: {gold: 56}, en: 20,
   slot: body, armorValue: 3, bareLimbs: true, rulings: [breastplate, partial-armor]}
- {id: breastplate-greaves, name: Breastplate + Greaves, origin: derived, kind: armor, price: {gold: 72}, en: 30,
   slot: body, armorValue: 3, rulings: [breastplate]}
- {id: full-plate, name: Full Plate, aliases: [Full Plate & Great Helm, Full Plate and Great Helm], kind: armor, price: {gold: 150}, en: 60,
   slot: body, armorValue: 4, headArmor: {least: 4, most: 4}}
