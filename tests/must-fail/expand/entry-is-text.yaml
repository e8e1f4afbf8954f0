format: 1
target: {name: t, encoder: none}
templates:
  Alu: {}
instructions:
  ADD: Alu
# expect 6:8: error: an entry must be a mapping
# expect-also: write {is: Alu}
