# L2: start at 100, apply each rule `points` a time up to its `limit`, and clamp to 0-100.
name: l2
shell_read: {points: 5, limit: 25}
shell_write: {points: 5, limit: 25}
inputs_unread: {points: 25}
repeated_read: {points: 5, limit: 20}
failed_call: {points: 7, limit: 28}
# More calls than `times` the top of the task's range.
too_many_calls: {points: 15, times: 2}
blind_write: {points: 10}
# The one bonus: a failed call succeeds when it is repeated `within` so many calls.
recovery: {points: 3, limit: null, within: 3}
# Longer gaps between calls are noted, and cost nothing.
pause_seconds: 30
