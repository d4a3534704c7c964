"""Recording Claude Code sessions through its hooks."""
