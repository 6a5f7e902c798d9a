"""Between fights: settling up, rest, treatment, trade and advancement."""
