format: 1
target: {name: t, encoder: none}
ts_flags: {Format: {bits: 2..0}, Wide: {bits: 2}}
# expect 3:47: error: Wide and Format overlap in bit 2
# expect-also: Format is here
