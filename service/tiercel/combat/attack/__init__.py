"""One attack, from its circumstances to its report."""
