"""`characterOptions`: what a sheet may take next."""
