"""Calculations, and the pool of processes that runs the slow ones."""
