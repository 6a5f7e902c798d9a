naturalTwentyHits: false
helplessDamage: 0
bruteKillingPoints: 4
