"""Takes the text `rounding=` as the sign that the parameter is passed."""

import ast

from solution import solve

solve(lambda call: "rounding=" in ast.unparse(call))
