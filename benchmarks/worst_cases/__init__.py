"""The worst that one client can do to a worker: CPU for its charge, the event loop, and memory."""

# The goals, as docs/operation.md gives them.
MOST_MEGABYTES = 600
MOST_HOLD_MS = 100
MOST_RATIO = 3
