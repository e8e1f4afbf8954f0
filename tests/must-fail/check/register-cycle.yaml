format: 1
target: {name: t, encoder: none}
registers: {A: {subregs: [B]}, B: {subregs: [A]}}
# expect 3:45: error: sub-register of itself
