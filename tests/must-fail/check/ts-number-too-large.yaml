format: 1
target: {name: t, encoder: none}
ts_flags: {Cost: {bits: 3..0}}
instructions: {I: {ts_flags: [{Cost: 16}]}}
# expect 4:38: error: outside 0..15
