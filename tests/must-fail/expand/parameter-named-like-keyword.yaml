format: 1
target: {name: t, encoder: none}
templates:
  T: {params: [when]}
# expect 4:16: error: 'when' is a key of the language
