"""The traits that a sheet holds, and how they change any number."""
