# Nobody is immune, and the helpless can be finished off.
settings:
  defenseFloor: true
  naturalTwentyHits: true
  helplessDamage: 4
