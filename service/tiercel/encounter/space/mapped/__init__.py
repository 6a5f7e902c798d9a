"""A fight on a battle map."""
