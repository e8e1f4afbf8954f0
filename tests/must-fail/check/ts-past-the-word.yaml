format: 1
target: {name: t, encoder: none}
ts_flags: {Kind: {bits: 64}}
# expect 3:25: error: bit 64 is outside
