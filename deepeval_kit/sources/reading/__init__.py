"""From bytes to text, or to the reason why there is none."""
