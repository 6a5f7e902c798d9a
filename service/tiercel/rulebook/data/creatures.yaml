# The book has no bestiary. Ours is in the ruleset `starter`.
[]
