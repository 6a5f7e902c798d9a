"""The sheet, its traits and kit, and what follows from them in play."""
