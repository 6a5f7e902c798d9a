sunlightPenalty: 2
