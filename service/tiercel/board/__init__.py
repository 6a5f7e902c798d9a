"""Battle maps: where a body can stand and step, what it sees, and by what light."""
