"""From the state and the facts to what clients see: events, questions and views."""
