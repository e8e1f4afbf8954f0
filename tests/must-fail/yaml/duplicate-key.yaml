format: 1
target: {name: t, encoder: none}
instructions:
  ADD: {size: 4, size: 2}
  SUB: {}
  ADD: {}
# expect 4:18: error: duplicate key 'size'
# expect 6:3: error: duplicate key 'ADD'
# expect-also: 4:3: note: the first 'ADD' is here
