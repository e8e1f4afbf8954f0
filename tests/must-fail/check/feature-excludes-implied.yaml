format: 1
target: {name: t, encoder: none}
features: {A: {}, B: {implies: [A], excludes: [A]}}
# expect 3:48: error: B can never be on
