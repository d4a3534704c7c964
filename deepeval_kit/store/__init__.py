"""The SQLite file that holds an evaluation."""
