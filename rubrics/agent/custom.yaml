# A prompt of your own, with no checks and no ranges.
name: custom
weights: {l1: 0.60, l2: 0.40}
# L1 is the mean of these two parts.
errors: {full: 100, near: 70, few: 2, otherwise: 40}
opening_look: {full: 100, otherwise: 70}
# L2 is 100 less these.
blind_write: {points: 25}
failed_call: {points: 7, limit: 28}
no_opening_look: {points: 10}
