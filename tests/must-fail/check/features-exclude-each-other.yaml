format: 1
target: {name: t, encoder: none}
features: {A: {excludes: [B]}, B: {}, C: {implies: [B]}}
instructions: {I: {features: [A, C]}}
# expect 4:34: error: exclude one another
