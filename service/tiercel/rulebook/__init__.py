"""The tables of the rulebook as checked data, and house rules as a diff over them."""
