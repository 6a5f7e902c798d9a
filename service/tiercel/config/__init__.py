"""What an operator supplies: settings and ruleset files. The CLI and the server share it."""
