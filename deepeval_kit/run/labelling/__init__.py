"""The human side of calibration: sample, hand out, and import labels."""
