format: 1
target: {name: t, encoder: none}
templates:
  T: {params: [a, a: 1]}
# expect 4:19: error: the parameter 'a' is declared twice
