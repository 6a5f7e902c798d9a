"""The exact odds of an attack, and advice from them."""
