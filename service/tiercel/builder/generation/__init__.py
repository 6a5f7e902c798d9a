"""The taste behind `generateCharacter`. What is allowed is left to the rules of validation."""
