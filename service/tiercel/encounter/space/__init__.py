"""Who is how far, who sees whom and who threatens whom: by guesses, or on a map."""
