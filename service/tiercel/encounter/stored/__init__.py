"""The encounter string. Those of every earlier release must open."""
