"""Whole fights, as a state machine that the client holds."""
