"""Ways in which an agent could have come by the answer. Commands are read as text, and never run."""
