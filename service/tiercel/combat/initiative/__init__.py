"""Who acts in what order."""
