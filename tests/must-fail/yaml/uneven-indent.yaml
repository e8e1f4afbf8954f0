format: 1
target: {name: t, encoder: none}
instructions:
  ADD:
    size: 4
   doc: x
# expect 6:4: error: not valid YAML
# expect-also: check the indentation
