format: 1
target: {name: t, encoder: none}
ts_flags: {Kind: {bits: 0..2}}
# expect 3:25: error: runs upward
# expect-also: 2..0
