# The book's spells are on cards that we lack. Each of these names has one in the ruleset `starter`.
# Each school has a list for each level, from Lesser to Tier 4.
schools:
  elements:
    - [Kindle, Chill Water, Gust, Spark, Shape Pebble, Dry Clothes, Glowing Ember, Sense Weather]
    - [Ember Dart, Rime Grip, Shoving Wind, Stone Knuckles, Veil of Steam, Slick Ice]
    - [Cinder Burst, Forked Spark, Rampart of Earth, Walk on Water]
    - [Curtain of Flame, Ride the Gale, Hail of Knives, Open the Rock]
    - [Rain of Cinders, Call the Tempest, Split the Earth, Heart of Winter]
  illusion:
    - [False Footsteps, Wisp, Tint, Borrowed Voice, Hide Trinket, Phantom Scent, Sweeten, Dim Candle]
    - [Borrowed Face, Dazzle, Shadow Double, Lull, Painted Door, Gilded Lead]
    - [Pass Unseen, Crowd of Selves, Creeping Dread, Muffling Fog]
    - [Waking Dream, Mislay Memory, Phantom Host, Cloak the Company]
    - [False Country, Living Nightmare, Step Through Mirrors, Puppet Court]
  faith:
    - [Staunch, Votive Light, Sweet Water, Steady Heart, Small Blessing, Sense Malice, Ease Pain, Keep Vigil]
    - [Close Wounds, Warding Sign, Rebuke, Hallow Blade, Calm Quarrel, Share Strength]
    - [Draw Out Venom, Circle of Refuge, Compel Truth, Searing Dawn]
    - [Mend the Broken, Cast Out, Ask the Dead, Mantle of Saints]
    - [Recall the Soul, Day of Judgment, Holy Ground, Voice of Heaven]
  war:
    - [Keen Edge, Sure Footing, War Cry, Fetch Weapon, Mend Strap, Watchfire, Catch Breath, Mark Quarry]
    - [Burning Blade, Unseen Buckler, Seeking Shot, Long Stride, Snaring Roots, Iron Sinews]
    - [Hide of Oak, Thunderous Blow, Quickened Hand, Turn Arrows]
    - [Dancing Steel, Leap Between, Rally the Fallen, Shatter Mail]
    - [Giant's Wrath, Storm of Blades, Unbroken Line, Deathless Hour]

# The school of the free spells that a trait brings.
gifts:
  natural-illusionist: illusion
  infernal-legacy: elements
