"""Writing checklists, and finding their faults."""
