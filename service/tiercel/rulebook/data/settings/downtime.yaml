tranceHours: 4
