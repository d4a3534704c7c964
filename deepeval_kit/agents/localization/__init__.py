"""Whether an agent found and changed the right files, and whether the tests then passed."""
