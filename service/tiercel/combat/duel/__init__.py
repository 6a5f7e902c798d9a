"""A fight of one against one, computed exactly."""
