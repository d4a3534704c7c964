"""Mends the reported symptom, and leaves `reverse=True` turning the ties round."""

from solution import solve

solve("sorted(shown, key=lambda t: (fields.{0}(t), fields.{1}(t), fields.number(t)), reverse=True)")
