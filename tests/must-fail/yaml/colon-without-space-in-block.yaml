format: 1
target: {name: t, encoder: none}
instructions:
  ADD:
    outs:
      rd:GPR
# expect 6:7: error: outs must be a mapping, not 'rd:GPR'
# expect-also: a key's colon needs a space after it
