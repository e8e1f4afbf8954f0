format: 1
target: {name: t, encoder: none}
registers:
  R0: {asm: %r0}
# expect 4:13: error: text that starts with '%' needs quotes
