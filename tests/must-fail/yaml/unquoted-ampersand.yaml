format: 1
instructions:
  A: {asm: &$address}
# expect 3:12: error: text that starts with '&' needs quotes
