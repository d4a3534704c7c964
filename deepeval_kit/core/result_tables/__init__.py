"""Tables of results, tasks by systems by seeds, in whatever form they were saved."""
