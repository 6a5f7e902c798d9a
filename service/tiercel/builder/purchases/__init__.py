"""A sheet read as what was bought, when, and with which points."""
