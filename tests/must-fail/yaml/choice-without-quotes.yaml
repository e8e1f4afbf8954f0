format: 1
target: {name: t, encoder: none}
instructions:
  A:
    size: $(wide ? 8 : 4)
# expect 5:22: error: this ': ' stands inside an unquoted value
