format: 1
target: {name: t, encoder: none}
instructions:
  ADD: {doc: "a\d"}
# expect 4:16: error: unknown escape
# expect-also: write a backslash as
