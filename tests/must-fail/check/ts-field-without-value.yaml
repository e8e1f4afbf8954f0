format: 1
target: {name: t, encoder: none}
ts_flags: {Cost: {bits: 3..0}}
instructions: {I: {ts_flags: [Cost]}}
# expect 4:31: error: needs a value
