"""What players call things that the book, or the API, calls otherwise.

These are only ever suggested. Taking `chain mail` for one of three armors would be a guess.
"""

# Each of our words, with theirs. All are name keys, and an earlier one is suggested first.
_SAME_THING = {
    # Fields
    "gold": "gp gc gold-pieces gold-coins goldpieces crowns",
    "silver": "sp silver-pieces silver-coins silverpieces",
    "copper": "cp copper-pieces copper-coins copperpieces",
    "price": "cost value",
    "purse": "money coins wallet cash gold gp",
    "quantity": "qty amount count number",
    "xp": "exp experience",
    "wounds": "hp hit-points hitpoints",
    "en": "weight encumbrance",
    "armorvalue": "ac av armor-class armorclass",
    "inventory": "equipment gear items",
    "traits": "feats talents skills",
    "race": "species ancestry",
    # Armor
    "full-plate": "plate plate-armor plate-mail platemail full-plate-armor suit-of-armor",
    "breastplate": "plate plate-armor half-plate cuirass",
    "mail-shirt": "mail mail-armor chain-mail chainmail chain-armor chain-shirt hauberk ring-mail",
    "mail-shirt-greaves": "mail chain-mail chainmail chain-armor",
    "brigandine": "chain-mail chainmail scale-mail scale-armor splint splint-armor lamellar",
    "gambeson": "padded padded-armor quilted-armor",
    "leather": "studded-leather studded-leather-armor hide hide-armor",
    "helm": "helmet",
    # Weapons
    "arming-sword": "sword short-sword shortsword broadsword scimitar",
    "longsword": "sword bastard-sword",
    "great-weapon": "two-handed-sword claymore maul",
    "axe": "battleaxe battle-axe handaxe hand-axe hatchet",
    "dagger": "knife dirk stiletto",
    "staff": "stave quarterstaff",
    "club": "cudgel",
    "bow": "shortbow short-bow",
    "short-polearm": "halberd glaive poleaxe",
    "long-polearm": "pike",
    "bolts": "quarrel",
    # Gear
    "rations": "food provisions",
    "thieves-tools": "lockpick lock-pick",
    "tinderbox": "flint flint-and-steel",
    "healers-kit": "bandage first-aid-kit",
    "riding-horse": "horse",
    # Skills and checks
    "agility": "dexterity dex",
    "toughness": "constitution con",
    "notice": "perception spot listen",
    "stealth": "sneak hide",
    "heal": "medicine first-aid",
    "pick-lock": "lockpicking",
    "sleight-of-hand": "pickpocket pick-pocket",
}
_OURS: dict[str, list[str]] = {}
for _ours, _theirs in _SAME_THING.items():
    for _word in _theirs.split():
        _OURS.setdefault(_word, []).append(_ours)

_PLURALS = (("ves", "ff"), ("ves", "f"), ("ves", "fe"), ("ies", "y"), ("es", ""), ("s", ""))


def our_words(key: str) -> list[str]:
    """The name keys that another may stand for, best first. Not all of them need exist."""
    key = key.replace("armour", "armor")
    forms = [key, *(key.removesuffix(many) + one for many, one in _PLURALS if key.endswith(many))]
    return [word for form in forms for word in (form, *_OURS.get(form, ()))]
