"""What a client sends to an encounter, and sees of it."""
