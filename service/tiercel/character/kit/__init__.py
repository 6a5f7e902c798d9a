"""What a character owns and carries, and what it weighs."""
