format: 1
target: {name: t, encoder: none}
instructions:
  ADDW: {}
  ADD: {forms: {"": {}, W: {}}}
# expect 5:3: error: 'ADDW' is defined twice
# expect-also: 4:3: note: the first 'ADDW' is here
