# L1: is the amount of work in the range that the task expects?
name: l1
# Each part earns `full` inside the task's range, and `near` from low / stretch to high * stretch.
stretch: 2
tool_calls: {full: 40, near: 20}
planning_ratio: {full: 30, near: 15}
# `full` for no failed call, and `near` for up to `few`.
errors: {full: 30, near: 15, few: 2}
