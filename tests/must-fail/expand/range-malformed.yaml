format: 1
target: {name: t, encoder: none}
instructions:
  I$(a): {for: {a: [X00..X03]}}
# expect 4:21: error: 'X00..X03' is not a range
# expect-also: without leading zeros
