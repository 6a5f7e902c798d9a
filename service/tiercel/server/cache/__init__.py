"""Finished answers, kept in memory first and in Redis second. Losing either costs only speed."""
