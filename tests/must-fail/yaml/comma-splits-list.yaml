format: 1
target: {name: t, encoder: none}
instructions:
  JMP: {flags: Branch, Terminator}
# expect 4:24: error: leaves 'Terminator' as a key with no value
# expect-also: a list in [...]
