format: 1
target: {name: t, encoder: none}
let: {flags: [MayLoad]}
# expect 3:7: error: the variable 'flags' is named like a field
