"""`validateCharacter`, and all that it derives from a sheet."""
