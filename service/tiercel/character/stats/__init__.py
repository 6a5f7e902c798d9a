"""Targets, Defense, wounds and Fortune."""
