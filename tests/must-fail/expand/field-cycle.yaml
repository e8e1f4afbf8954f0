format: 1
target: {name: t, encoder: none}
instructions:
  I: {doc: $(asm), asm: $(doc)}
# expect 4:12: error: the value of 'doc' depends on itself
