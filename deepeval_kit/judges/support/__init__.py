"""Does a source bear a claim out? Choosing its passages, and checking them without an LLM."""
