format: 1
target: {name: t, encoder: none}
features: {A: {implies: [B]}, B: {implies: [A]}}
# expect 3:45: error: B implies A, which leads back
