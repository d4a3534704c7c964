"""`score --batch`: collects finished jobs, and submits what is still due."""
