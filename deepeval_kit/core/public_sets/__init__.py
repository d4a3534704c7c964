"""Public sets of human labels: what each is, where it comes from, and how its files are read."""
