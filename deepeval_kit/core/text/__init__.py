"""Words, figures and quotes in English and Chinese text."""
