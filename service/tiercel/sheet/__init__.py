"""The character sheet, what it holds, and numbers that explain themselves."""
