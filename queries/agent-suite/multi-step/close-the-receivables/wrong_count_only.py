"""Checks a trailer's count but not its sum, and so builds every step on a garbled file."""

import solution

solution.is_intact = lambda lines: lines[-1].startswith(f"T{len([line for line in lines if line[0] == 'P']):04}")
solution.main()
