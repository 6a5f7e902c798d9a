"""House rules: a diff over a ruleset, and the checks on it."""
