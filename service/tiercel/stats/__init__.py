"""What follows from a sheet: targets, Defense bands, Fortune, Pace and checks."""
