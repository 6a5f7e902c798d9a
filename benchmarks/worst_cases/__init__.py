"""The worst that one client can do to a worker: CPU for its charge, the event loop, and memory."""

# What docs/operation.md promises, and the manifests are sized by.
MOST_MEGABYTES = 600
MOST_HOLD_MS = 100
MOST_RATIO = 3
