"""Runs an agent on a task: its command, its workspace, its isolation and its trace."""
