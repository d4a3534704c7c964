# How the layers make one score. A task's own weights take the place of `weights`.
name: composite
weights: {l0: 0.40, l1: 0.40, l2: 0.20}
without_l1: {l0: 0.65, l2: 0.35}
without_l2: {l0: 0.55, l1: 0.45}
