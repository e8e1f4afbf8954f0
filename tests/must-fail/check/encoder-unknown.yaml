format: 1
target: {name: t, encoder: bit}
# expect 2:28: error: unknown encoder 'bit'
# expect-also: did you mean 'bits'
