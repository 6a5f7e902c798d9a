"""The service measured beside baselines, in one run. `make bench` runs it."""
