format: 1
target: {name: t, encoder: none}
instructions:
  I$(v): {for: {v: {a: 1}}}
# expect 4:20: error: what 'for' repeats over must be a list
