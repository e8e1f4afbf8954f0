format: 1
target: {name: t, encoder: none}
instructions:
  I$(i): {for: {i: 0..99999999}}
# expect 4:20: error: more than the limit of 1000000 values
