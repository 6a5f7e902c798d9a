"""Reading the maps that other tools make."""
