"""The two movement systems, whose numbers never mix, and reach on a map."""
