"""Whether one system is really better than another."""
