"""What every calculation stands on: models, refusals, and reading what people send."""
