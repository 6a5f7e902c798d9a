"""Attacks, their exact odds, duels and initiative."""
