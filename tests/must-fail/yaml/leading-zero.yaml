format: 1
target: {name: t, encoder: none}
instructions:
  ADD: {size: 010}
# expect 4:15: error: '010' is ambiguous
# expect-also: write 0b010 for binary, or 10 for decimal
