format: 1
target: {name: t, encoder: none}
instruction:
  ADD: {}
# expect 3:1: error: unknown top-level key 'instruction'
# expect-also: did you mean 'instructions'?
