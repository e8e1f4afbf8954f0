format: 1
target: {name: t, encoder: none}
instructions:
  B: {asm: b${cc}}
# expect 4:14: error: text with '{' needs quotes
