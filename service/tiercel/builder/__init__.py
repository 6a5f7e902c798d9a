"""Building a character: validation, what may be taken next, and generation."""
