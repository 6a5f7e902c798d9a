"""Seeded dice, dice rolled at the table, and every outcome at once."""
