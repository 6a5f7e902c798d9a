# The book's spells are on cards that it does not include.
[]
