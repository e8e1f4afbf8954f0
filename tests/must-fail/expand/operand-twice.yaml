format: 1
target: {name: t, encoder: none}
instructions:
  I: {let: {n: a}, ins: {$(n): X, a: Y}}
# expect 4:35: error: duplicate key 'a'
