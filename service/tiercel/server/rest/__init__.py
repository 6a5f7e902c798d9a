"""The REST routes, made from the lists of operations and lookups, and the probes."""
