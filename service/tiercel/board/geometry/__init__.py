"""Exact geometry on whole numbers. It needs NumPy, so it is imported with the first map."""
