format: 1
target: {name: t, encoder: none}
ts_flags: {Kind: {bits: 0, values: [A, B, C]}}
# expect 3:43: error: C is 2, which does not fit
