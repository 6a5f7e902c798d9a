"""Fighters whom the service plays, and fights that it plays many times."""
