format: 1
target: {name: t, encoder: none}
instructions:
  ADD: {size: 4
  SUB: {size: 4}
# expect 5:6: error: not valid YAML
# expect-also: 4:8: note: while parsing a flow mapping
# expect-also: the closing bracket is missing
