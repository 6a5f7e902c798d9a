"""Listing the legal actions, checking one, and applying it. Only the last changes anything."""
